package org.scrutineer.testvectors.mutation;

class BayerGrothReportsTest extends Reports {
  BayerGrothReportsTest() {
    super("bayergroth");
  }
}
