package org.scrutineer.testvectors.mutation;

class SequentReportsTest extends Reports {
  SequentReportsTest() {
    super("sequent");
  }
}
