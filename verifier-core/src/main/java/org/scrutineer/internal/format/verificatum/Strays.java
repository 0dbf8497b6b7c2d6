package org.scrutineer.internal.format.verificatum;

import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Look;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Names;

/**
 * Files that no proof is about, and that a reader would take for a result, the key or the ballot
 * box. Each must repeat what a session has verified, or it leaves the verdict in doubt. Looking at
 * them does not change the fingerprint.
 */
final class Strays {
  private static final Pattern LIST =
      Names.pattern(".*(plaintexts|shuffledciphertexts|ciphertextsout).*|ciphertexts(\\.\\w+)?");
  private static final Pattern KEY = Names.pattern("publicKey(\\.\\w+)?");

  /** Digests, signatures, notes and programs, which are named after the file that they are for. */
  private static final Pattern ABOUT_A_FILE =
      Names.pattern(".*\\.((sha[0-9]+|md5)(sum)?|sig(\\.[0-9]+)?|asc|asice|p7s|md|sh|py|jl)");

  /** Parts of proofs that can have the shape of plaintexts, and that a session can leave unread. */
  private static final Pattern PROOF =
      Names.pattern(
          "(PermutationCommitment|DecryptionFactors|PolynomialInExponent|FullPublicKey).*");

  private static final Pattern TREE = Names.pattern(".*\\.bt");

  /** The digests of what the sessions so far have verified. */
  private final Set<String> verified = new HashSet<>();

  /** The files outside every proof directory, which may repeat any session's. */
  private final List<InputFile> loose;

  private @Nullable Boolean looseText;

  Strays(List<InputFile> loose) {
    this.loose = loose;
  }

  /** Judges the files of a session's directory. After the last session, also the loose ones. */
  void judge(Audit audit, Contents session, List<InputFile> own, boolean last) {
    Map<String, String> read = session.directory().folder().filesRead();
    List<InputFile> unread =
        Stream.concat(own.stream(), last ? loose.stream() : Stream.empty())
            .filter(file -> !read.containsKey(file.name()) && !isNamed(file, ABOUT_A_FILE))
            .toList();
    if (looseText == null) {
      looseText = loose.stream().anyMatch(Strays::isTextList);
    }
    learn(session, looseText || unread.stream().anyMatch(Strays::isTextList));
    Unproved.doubt(audit, unread.stream().filter(file -> isUnproved(file, session)));
  }

  private void learn(Contents session, boolean asText) {
    Directory directory = session.directory();
    verified.addAll(directory.folder().filesRead().values());
    verified.add(HashFunction.SHA_256.hex(PublishedKey.treeOf(session)));
    if (asText) {
      verified.addAll(TextForms.ofCiphertexts(directory, session.input()));
      session.output().ifPresent(w -> verified.addAll(TextForms.ofCiphertexts(directory, w)));
      session.plaintexts().ifPresent(m -> verified.addAll(TextForms.ofPlaintexts(directory, m)));
    }
  }

  private boolean isUnproved(InputFile file, Contents session) {
    Directory directory = session.directory();
    if (file.name().equals(directory.file(Arrangement.PLAINTEXTS).name())) {
      return directory.session().type() == Session.Type.SHUFFLING;
    } else if (file.name().equals(directory.file(Arrangement.SHUFFLED).name())) {
      return !session.outputFingerprint().equals(Optional.of(file.digestUnread()));
    } else if (isNamed(file, KEY) && file.name().equals(file.ownName())) {
      return isOtherKey(file, directory);
    } else if (isNamed(file, LIST) || hasPlaintexts(file, session)) {
      return Collections.disjoint(verified, file.read(TextForms::of))
          && !verified.contains(file.sha256());
    }
    return false;
  }

  private boolean isOtherKey(InputFile file, Directory directory) {
    try {
      return !verified.contains(HashFunction.SHA_256.hex(PublishedKey.read(file, directory)));
    } catch (Malformed inNoKnownForm) {
      return false;
    }
  }

  /** Whether the file is a list of as many plaintexts as the session has ciphertexts. */
  private static boolean hasPlaintexts(InputFile file, Contents session) {
    if (!isNamed(file, TREE) || isNamed(file, PROOF)) {
      return false;
    }
    Group group = session.directory().group();
    Shape shape = session.directory().session().plaintext();
    int N = session.input().size();
    long element = TreeWriter.bytesOf(tree -> tree.element(group.generator())).length;
    long nodes = TreeWriter.bytesOf(tree -> tree.shaped(shape, tip -> tree.node(N))).length;
    return Look.at(file::size).equals(Optional.of(nodes + element * N * shape.tips()));
  }

  private static boolean isTextList(InputFile file) {
    return isNamed(file, LIST)
        && !isNamed(file, ABOUT_A_FILE)
        && file.read(InputStream::read) != ByteTreeReader.NODE;
  }

  private static boolean isNamed(InputFile file, Pattern names) {
    return names.matcher(file.ownName()).matches();
  }
}
