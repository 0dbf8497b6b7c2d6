package org.scrutineer.internal.format.verificatum;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;

/**
 * What servers' folders hold of the bulletin board, less the messages of other sessions.
 *
 * @param byLabel each label begins with its author's number
 */
record Postings(SortedMap<String, Posting> byLabel) {
  private static final Pattern ROOT = Names.pattern("httproot|BullBoardBasicHTTPW?\\.\\w+");
  private static final Pattern AUTHOR = Pattern.compile("[1-9][0-9]?");
  private static final Pattern SIGNATURE = Names.pattern("(.+)\\.sig\\.([1-9][0-9]?)");
  private static final Pattern SESSION = Pattern.compile("Session\\.([^/]+)/");

  record Signed(int signer, InputFile file) {}

  /** The board's copies of one message, and the signatures on it. */
  record Posting(List<InputFile> copies, List<Signed> signatures) {}

  static boolean isRoot(Folder folder) {
    return ROOT.matcher(folder.ownName()).matches();
  }

  static Postings of(List<Folder> roots, Session session) {
    SortedMap<String, Posting> byLabel = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    String election = "/MixNetElGamal." + session.info().sid() + "/";
    for (Folder root : roots) {
      for (InputFile file :
          root.folders(AUTHOR).stream()
              .flatMap(author -> author.filesBelow(Names.ANY).stream())
              .toList()) {
        String name = file.name().substring(root.name().length() + 1);
        Matcher signature = SIGNATURE.matcher(name);
        Matcher itsSession = SESSION.matcher(name);
        if (!Names.fold(name).contains(Names.fold(election))
            || (itsSession.find() && !Names.same(itsSession.group(1), session.id()))) {
          continue;
        }
        Posting posting =
            byLabel.computeIfAbsent(
                signature.matches() ? signature.group(1) : name,
                any -> new Posting(new ArrayList<>(), new ArrayList<>()));
        if (signature.matches()) {
          posting.signatures.add(new Signed(Integer.parseInt(signature.group(2)), file));
        } else {
          posting.copies.add(file);
        }
      }
    }
    byLabel.values().removeIf(posting -> posting.signatures.isEmpty());
    return new Postings(byLabel);
  }

  /** The files of a directory that are messages, by their labels. */
  static Map<String, InputFile> messagesOf(Directory directory) {
    Session session = directory.session();
    Map<String, InputFile> files = new LinkedHashMap<>();
    for (int l = 1; l <= session.info().k(); l++) {
      String own = l + "/MixNetElGamal." + session.info().sid();
      String S = own + "/ShufflerElGamal.SEG/ShufflerElGamalSession." + session.id();
      String D = own + "/DistrElGamal.DEG/DistrElGamalSession." + session.id();
      String u = S + "/PermutationCommitment." + l;
      boolean precomputed = session.N_0().isPresent();
      String[][] table = {
        {S, "Ciphertext", "Ciphertexts"},
        precomputed
            ? new String[] {u, "Commitment", "PermutationCommitment"}
            : new String[] {S + "/PoSTW." + l, "PermutationCommitment", "PermutationCommitment"},
        {S + "/PoSTW." + l, "Commitment", "PoSCommitment"},
        {S + "/PoSTW." + l, "Reply", "PoSReply"},
        {u, "KeepList", "KeepList"},
        {u + "/PoSCTW", "Commitment", "PoSCCommitment"},
        {u + "/PoSCTW", "Reply", "PoSCReply"},
        {S + "/CCPoSW." + l, "Commitment", "CCPoSCommitment"},
        {S + "/CCPoSW." + l, "Reply", "CCPoSReply"},
        {D, "DecryptionFactors", "DecryptionFactors"},
        {D, "Commitment", "DecrFactCommitment"},
        {D, "Reply", "DecrFactReply"}
      };
      for (String[] row : table) {
        InputFile file = directory.fileOf(l, row[2]);
        boolean published =
            row[2].equals("Ciphertexts") && l == session.lambda_a() && !file.exists();
        files.put(
            row[0] + "/BullBoard.BullBoard/" + row[1],
            published ? directory.file(Arrangement.SHUFFLED) : file);
      }
    }
    Set<String> read = directory.folder().filesRead().keySet();
    files.values().removeIf(file -> !read.contains(file.name()));
    return files;
  }
}
