package org.scrutineer.testvectors.ivxv;

/** The releases of IVXV that write their files differently, by the year of their first use. */
public enum Variant {
  /** A safe-prime group, with each message as its text. */
  Y2023,
  /** A safe-prime group, with each message as its padded bytes. */
  Y2024,
  /** P-384, with each message as a point. */
  Y2025
}
