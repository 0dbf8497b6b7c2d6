package org.scrutineer.internal.check;

/** The checks on a trip-wire board. */
public enum TripWireCheck implements Check {
  SETUP(1, "The setup is well formed, and its parties have distinct names and keys."),
  POST(1, "Each post is well formed, and the board holds nothing else."),
  ORDER(1, "Each post is one that was due."),
  SIGNATURE(1, "Each post has its author's signature on the whole board up to that post."),
  LIST(1, "Each list file is there, is well formed and has the signed digest."),
  KEY(2, "Each encryption key is a key of the suite's KEM."),
  COUNT(3, "The list has as many entries as its author signed."),
  WIRES(3, "The auditor posted the agreed number of trip wires, each as long as an onion."),
  MIX(4, "The output has entries of the right length, no repeats, and no more than came in."),
  EXPLICIT_KEY(5, "The revealed seed gives the auditor's explicit key."),
  REPLAY(6, "The auditor's output is the decryption of its input, in some order."),
  COINS(7, "The revealed seed gives the auditor's trip wires, in order."),
  TRACE(8, "Every trip wire that went into the mix came out of it."),
  REPETITION_KEY(9, "The revealed seed gives the auditor's repetition key."),
  OUTCOME(10, "The outcome is the decryption of the last output, less the trip wires.");

  private final int rank;
  private final String sentence;

  TripWireCheck(int rank, String sentence) {
    this.rank = rank;
    this.sentence = sentence;
  }

  /** The failure of lowest rank above 1 decides the blame. Rank 1 blames nobody. */
  public int rank() {
    return rank;
  }

  @Override
  public String id() {
    return "TRIP." + name().replace('_', '.');
  }

  @Override
  public String sentence() {
    return sentence;
  }
}
