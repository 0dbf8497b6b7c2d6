package org.scrutineer.testvectors.mutation;

class PolyasReportsTest extends Reports {

  PolyasReportsTest() {
    super("polyas");
  }
}
