package org.scrutineer.testvectors.mutation;

class BeleniosReportsTest extends Reports {
  BeleniosReportsTest() {
    super("belenios");
  }
}
