package org.scrutineer.internal.format.verificatum;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;

/** The ways in which the files of one session are published. */
public enum Arrangement {
  /** A proof directory as Verificatum writes it. */
  STANDARD,
  /** The same without any of its text files, as on RAVE's bulletin board. */
  BARE,
  /** One shuffle as ShuffleProofs.jl saves it. */
  SHUFFLE_PROOFS,
  /** A decryption of ShuffleProofs.jl, whose proof is not Verificatum's. */
  BRAID,

  /** A question of a Sequent election, whose mix net is a fork of an early Verificatum. */
  FORK;

  static final String KEY = "FullPublicKey.bt";
  static final String KEY_WITH_GROUP = "publicKey.bt";
  static final String INPUT = "Ciphertexts.bt";
  static final String SHUFFLED = "ShuffledCiphertexts.bt";
  static final String PLAINTEXTS = "Plaintexts.bt";

  private static final List<String> TEXTS =
      List.of("version", "type", "auxsid", "width", "proofs/activethreshold");
  private static final List<String> LISTS = List.of(KEY, INPUT, SHUFFLED, PLAINTEXTS);
  private static final List<String> ONE_SHUFFLE =
      List.of("nizkp/PermutationCommitment.bt", "nizkp/PoSCommitment.bt", "nizkp/PoSReply.bt");

  /** Generous, so that a session with files missing is rejected and not passed over. */
  static Optional<Arrangement> of(Folder folder) {
    long texts = TEXTS.stream().filter(folder::has).count();
    long lists = LISTS.stream().filter(folder::has).count();
    if (texts > 0 && texts + lists > 1) {
      return Optional.of(STANDARD);
    } else if (lists > 0 && folder.hasFolder("proofs")) {
      return Optional.of(BARE);
    } else if (ONE_SHUFFLE.stream().anyMatch(folder::has)) {
      return Optional.of(SHUFFLE_PROOFS);
    }
    boolean braid = folder.has("DecryptionInv.bt") || folder.has("nizkp/DecryptionReply.bt");
    return braid ? Optional.of(BRAID) : Optional.empty();
  }

  /** The name of one of party l's files, such as its {@code PoSReply}. */
  String fileOf(int l, String kind) {
    if (this == FORK) {
      return STANDARD.fileOf(
          l,
          kind.replace("PoSCCommitment", "PoSCommitment")
              .replace("PoSCReply", "PoSReply")
              .replace("Ciphertexts", "CiphertextList"));
    }
    return this == SHUFFLE_PROOFS && l == 1
        ? "nizkp/" + kind + ".bt"
        : String.format(Locale.ROOT, "proofs/%s%02d.bt", kind, l);
  }

  String keyFile() {
    return this == FORK ? "proofs/" + KEY : this == SHUFFLE_PROOFS ? KEY_WITH_GROUP : KEY;
  }

  boolean keyNamesGroup() {
    return this == FORK || this == SHUFFLE_PROOFS;
  }

  /** Whether party l has left a proof of shuffle, with or without precomputation. */
  boolean hasShuffle(Folder folder, int l) {
    return folder.has(fileOf(l, "PoSCommitment")) || folder.has(fileOf(l, "CCPoSCommitment"));
  }

  /** A braid is honest and has another format, so it must not be called invalid. */
  void refuseBraid(Folder folder) {
    if (this == BRAID || (this == SHUFFLE_PROOFS && hasBraidScalars(folder))) {
      throw new Unverifiable(
          "this is a part of a braid of ShuffleProofs.jl, whose format is not Verificatum's");
    }
  }

  /** In a braid, the scalars of k_B take 256 bytes, whatever k_A takes. */
  private boolean hasBraidScalars(Folder folder) {
    try {
      return ByteTreeReader.read(
          folder.unlogged().file(fileOf(1, "PoSReply")),
          reply -> {
            reply.node(6);
            int k_A = reply.skipLeaf();
            return reply.anyNode() > 0 && k_A < 256 && reply.skipLeaf() == 256;
          });
    } catch (Malformed reportedLater) {
      return false;
    }
  }
}
