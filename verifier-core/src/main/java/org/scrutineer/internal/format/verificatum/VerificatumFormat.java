package org.scrutineer.internal.format.verificatum;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.verificatum.SessionVerifier.Contents;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.DecryptionCheck;
import org.scrutineer.internal.proof.ShuffleCheck;

/** A protocol info file and the proof directories below it. Each directory is one transcript. */
public final class VerificatumFormat implements Format {
  private static final String NAME = "verificatum";

  /** The protocol info file to use, wherever it lies. */
  public static final Settings.Key<Path> PROTINFO = new Settings.Key<>("protinfo", Path.class);

  /** The key as an authority published it. */
  public static final Settings.Key<Path> PUBLIC_KEY =
      Settings.Key.pin("public-key", Path.class, NAME);

  /** The ballot box as an authority published it. */
  public static final Settings.Key<Path> CIPHERTEXTS =
      Settings.Key.pin("ciphertexts", Path.class, NAME);

  private static final String INFO_FILE = "protInfo.xml";

  private static final List<String> SESSION_FILES =
      List.of(
          "version",
          "type",
          "auxsid",
          "width",
          "FullPublicKey.bt",
          "Ciphertexts.bt",
          "proofs/activethreshold");

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Chapter> chapters() {
    return List.of(ShuffleCheck.CHAPTER, DecryptionCheck.CHAPTER, VerificatumCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    if (!folder.has(INFO_FILE) && settings.get(PROTINFO).isEmpty()) {
      return List.of();
    }
    List<String> all = directories(folder.asTop()).map(Folder::name).toList();
    Set<String> prefixes = all.stream().map(name -> name + "/").collect(Collectors.toSet());
    return all.stream().<Candidate>map(name -> new Found(name, prefixes)).toList();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    return file.equals(INFO_FILE) ? find(folder, settings) : List.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (folder.has(INFO_FILE)) {
      return Optional.of(
          "it has " + INFO_FILE + " but no Verificatum proof directory, such as nizkp/default");
    }
    return isDirectory(folder)
        ? Optional.of(
            "it is a Verificatum proof directory, but "
                + INFO_FILE
                + " is not above it: name that file with --protinfo")
        : Optional.empty();
  }

  private static Stream<Folder> directories(Folder folder) {
    return Stream.concat(
        Stream.of(folder).filter(VerificatumFormat::isDirectory),
        folder.folders().stream().flatMap(VerificatumFormat::directories));
  }

  /** Generous, so that a directory with files missing is rejected and not passed over. */
  private static boolean isDirectory(Folder folder) {
    return folder.has("Plaintexts.bt")
        || folder.has("ShuffledCiphertexts.bt")
        || SESSION_FILES.stream().filter(folder::has).count() >= 2;
  }

  /** One of the directories whose paths, with a final slash, are {@code all}. */
  private record Found(String directory, Set<String> all) implements Candidate {
    @Override
    public void verify(Job job) {
      Folder top = job.top();
      InputFile protInfo =
          job.settings().get(PROTINFO).map(top::companion).orElse(top.file(INFO_FILE));
      if (!protInfo.exists()) {
        throw new Unverifiable("the protocol info file " + protInfo.name() + " does not exist");
      }
      if (job.settings().get(PROTINFO).isEmpty()) {
        refuseNearerInfo(top.unlogged());
      }
      job.audit().detail("directory", directory.isEmpty() ? "." : directory);
      Pins pins = Pins.of(job.settings());
      var verifier = new SessionVerifier(job.audit(), job.compute());
      Optional<Directory> opened =
          verifier.open(protInfo, directory.isEmpty() ? top : top.folder(directory));
      Optional<Contents> contents = opened.flatMap(verifier::verify);
      if (contents.isPresent()) {
        describe(job.audit(), contents.get());
        warnOfUnprovedResults(job.audit(), opened.orElseThrow());
        pins.compare(job.audit(), opened.orElseThrow(), contents.get());
        var decoder = new PlaintextDecoder(opened.orElseThrow().named());
        contents.get().plaintexts().map(decoder::votes).ifPresent(job.audit()::offer);
      }
    }

    /** Either file could be the one meant, and the wrong one would accuse an honest party. */
    private void refuseNearerInfo(Folder top) {
      Folder folder = top;
      for (String part : directory.isEmpty() ? new String[0] : directory.split("/", -1)) {
        folder = folder.folder(part);
        InputFile nearer = folder.file(INFO_FILE);
        if (nearer.exists() && !linesOf(nearer).equals(linesOf(top.file(INFO_FILE)))) {
          throw new Unverifiable(
              nearer.name()
                  + " differs from the "
                  + INFO_FILE
                  + " above it: name the folder of the one that belongs");
        }
      }
    }

    private static List<String> linesOf(InputFile file) {
      return file.text().lines().map(String::strip).toList();
    }

    @Override
    public boolean owns(String file) {
      return IntStream.range(0, file.length())
          .filter(i -> file.charAt(i) == '/')
          .mapToObj(i -> file.substring(0, i + 1))
          .noneMatch(above -> all.contains(above) && !(directory + "/").startsWith(above));
    }
  }

  /** No proof covers the type, so a result can lie beside proofs that say nothing of it. */
  private static void warnOfUnprovedResults(Audit audit, Directory directory) {
    Session.Type type = directory.session().type();
    InputFile stray =
        directory.file(type == Session.Type.SHUFFLING ? "Plaintexts.bt" : "ShuffledCiphertexts.bt");
    if (stray.exists() && !directory.folder().filesRead().containsKey(stray.name())) {
      audit.warn(
          stray.name() + " is not verified: it is no result of a " + type.word() + " session.");
    }
  }

  private static void describe(Audit audit, Contents contents) {
    Session session = contents.session();
    int N = contents.input().size();
    audit.identify(Audit.ELECTION_ID, session.id());
    audit.identify(Audit.PUBLIC_KEY, contents.keyFingerprint());
    audit.identify(Audit.INPUT_LIST, contents.inputFingerprint());
    audit.identify(Audit.BALLOT_COUNT, N);
    audit.detail("version", session.info().version());
    audit.detail("parties", session.info().k());
    audit.detail("threshold", session.info().lambda());
    audit.detail("width", session.omega());
    audit.detail("keyWidth", session.info().kappa());
    String reach =
        switch (session.type()) {
          case MIXING -> "shuffle and decryption";
          case SHUFFLING -> "shuffle only";
          case DECRYPTION -> "decryption only";
        };
    audit.reach(reach + ", " + Count.of(N, "ciphertext"));
    if (session.type() == Session.Type.SHUFFLING) {
      audit.notChecked("Decryption: the session is a shuffle only.");
    } else if (session.type() == Session.Type.DECRYPTION) {
      audit.notChecked(
          "A shuffle: the session has none, so each plaintext is linked to its ciphertext.");
    }
    audit.unlessPinned(
        Audit.INPUT_LIST,
        "That Ciphertexts.bt is the ballot box. Compare inputList with a published value.");
    audit.unlessPinned(
        Audit.PUBLIC_KEY,
        "That the key is the election's. Compare publicKey with a published value.");
    audit.notChecked("That the key was generated jointly.");
    audit.notChecked(
        "That the protocol info is authentic. No proof covers the parties' names, their number or the threshold.");
  }
}
