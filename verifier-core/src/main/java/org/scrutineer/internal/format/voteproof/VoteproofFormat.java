package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_PARAMETERS;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Look;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.BulletproofCheck;
import org.scrutineer.internal.proof.CrossGroupCheck;
import org.scrutineer.report.Step;

/** A folder with trusted parameters and ballots that prove their votes to be in range. */
public final class VoteproofFormat extends Format {
  public static final String PARAMETERS = "params.json";

  private static final List<String> PROTOTYPE_MEMBERS = List.of("GFF", "GEC", "RangeLo", "RangeHi");
  private static final List<String> USUAL_BALLOTS = List.of(SoundProfile.BOX, "ballot.json");

  private enum Kind {
    SOUND,
    PROTOTYPE,
    UNREADABLE,
    OTHER
  }

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(VoteproofFormat.class).say(key, arguments);
  }

  public VoteproofFormat() {
    super("voteproof", BulletproofCheck.CHAPTER, CrossGroupCheck.CHAPTER, VoteproofCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    boolean ours =
        switch (kindIn(folder)) {
          case SOUND, PROTOTYPE -> true;
          case UNREADABLE -> USUAL_BALLOTS.stream().anyMatch(folder::has);
          case OTHER -> false;
        };
    return ours ? List.of(new Found(Optional.empty())) : List.of();
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    if (Names.same(file, PARAMETERS)) {
      return find(folder, settings);
    }
    boolean ours =
        switch (kindIn(folder)) {
          case SOUND -> endsIn(file, ".jsonl");
          case PROTOTYPE -> endsIn(file, ".json");
          case UNREADABLE -> USUAL_BALLOTS.contains(Names.fold(file));
          case OTHER -> false;
        };
    return ours ? List.of(new Found(Optional.of(file))) : List.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (kindIn(folder) == Kind.UNREADABLE) {
      return Optional.of(
          "its "
              + PARAMETERS
              + " is no JSON object, so it is unclear whether it is a voteproof box");
    }
    return USUAL_BALLOTS.stream()
        .filter(folder::has)
        .findFirst()
        .map(file -> "it has " + file + " but no " + PARAMETERS + " with voteproof parameters");
  }

  static boolean endsIn(String file, String ending) {
    return file.toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** Other programs also write files of this name, so the contents decide. */
  private static Kind kindIn(Folder folder) {
    if (!folder.has(PARAMETERS)) {
      return Kind.OTHER;
    }
    return Look.at(() -> kindOf(JsonReader.whole(folder.asTop().file(PARAMETERS)), folder))
        .orElse(Kind.UNREADABLE);
  }

  private static Kind kindOf(Json parameters, Folder folder) {
    if (PROTOTYPE_MEMBERS.stream().anyMatch(parameters.members()::containsKey)
        && parameters.find("format").isEmpty()) {
      return Kind.PROTOTYPE;
    }
    boolean named =
        parameters.find("format").filter(f -> f.string().startsWith("voteproof/")).isPresent();
    return named || folder.has(SoundProfile.BOX) ? Kind.SOUND : Kind.OTHER;
  }

  /** The whole box, or the one file of ballots that the user named. */
  private record Found(Optional<String> named) implements Candidate {
    @Override
    public void verify(Job job) {
      Audit audit = job.audit();
      Stage stage = audit.plan(Step.PARAMETERS, say("stage.parameters"), List.of(VP_PARAMETERS));
      Optional<Profile> profile = stage.attempt(VP_PARAMETERS, () -> readProfile(job));
      stage.finish(VP_PARAMETERS);
      if (profile.isPresent()) {
        describe(audit, audit.from(job.nameOf(PARAMETERS)), profile.get());
        new BallotsVerifier(job, profile.get(), BallotsVerifier.BATCH_BALLOTS)
            .verify(job.top(), named);
      }
      if (named.isPresent()) {
        audit.account().notChecked(say("unchecked.others"));
      } else {
        Unproved.search(
            job,
            inner -> inner.has(PARAMETERS),
            file -> JsonReader.topMembers(file).containsAll(List.of("voter", "u", "v")));
      }
    }

    @Override
    public boolean isSingleFile() {
      return named.isPresent();
    }
  }

  static Profile readProfile(Job job) {
    Json parameters = JsonReader.whole(job.top().file(PARAMETERS));
    return kindOf(parameters, job.top()) == Kind.PROTOTYPE
        ? new PrototypeProfile(parameters, job.compute())
        : new SoundProfile(parameters, job.compute());
  }

  private static void describe(Audit audit, Audit.Source parameters, Profile profile) {
    Setting setting = profile.setting();
    Group group = setting.group();
    profile.describe(audit, parameters);
    audit.account().assure(say("assurance"));
    byte[] key =
        FixedWidth.of(Setting.RESIDUE_BYTES, group.p(), group.generator().x(), setting.pk().x());
    parameters.settles(Audit.GROUP).identify(Audit.PUBLIC_KEY, HashFunction.SHA_256.hex(key));
    Strength.assess(audit, group, Math.min(setting.challengeBits(), setting.curve().strength()));
    audit.account().detail("curve", setting.curve().name());
    audit.account().detail("challengeBits", setting.challengeBits());
    audit.account().detail("lowest", setting.lowest());
    audit.account().detail("highest", setting.highest());
    audit.account().unlessPinned(Audit.INPUT_LIST, say("unchecked.box"));
    audit.account().notChecked(say("unchecked.voters"));
  }
}
