package org.scrutineer.internal.render;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Discovery;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;

/** The files and folders that a run reads, which no output may replace or land in. */
public final class Inputs {
  private final List<Path> guarded;

  /** The paths hold the transcripts, and the other files are those that options name. */
  public Inputs(List<Path> paths, List<Path> otherFiles) {
    guarded = new ArrayList<>(paths);
    guarded.addAll(otherFiles);
    for (Path path : paths) {
      if (Files.isRegularFile(path) && liesInTranscript(path)) {
        guarded.add(path.toAbsolutePath().resolveSibling("."));
      }
    }
  }

  /** A transcript that is named by one of its files takes up the whole folder. */
  private static boolean liesInTranscript(Path file) {
    Folder folder = Folder.around(file);
    String name = String.valueOf(file.getFileName());
    try {
      return Discovery.FORMATS.stream()
          .anyMatch(
              format ->
                  !format.find(folder, name, Settings.NONE).isEmpty()
                      || !format.find(folder, Settings.NONE).isEmpty());
    } catch (Unverifiable e) {
      return false; // The run meets the same obstacle, and reports it.
    }
  }

  /** The place is the file's real one, but for a link in its last name. */
  void refuse(Path file, Path place) throws IOException {
    refuse(file, place, guarded);
  }

  /** Only the report knows all the folders that transcripts reach into. */
  static void refuse(Path file, Path place, Report report) throws IOException {
    List<Path> tops = new ArrayList<>();
    for (Transcript transcript : report.transcripts()) {
      if (!transcript.files().isEmpty() && new File(transcript.path()).isDirectory()) {
        tops.add(Path.of(transcript.path()));
      }
    }
    refuse(file, place, tops);
  }

  /** The file system is asked, since links and letter case give one file many names. */
  private static void refuse(Path file, Path place, List<Path> inputs) throws IOException {
    for (Path input : inputs.stream().filter(Files::exists).toList()) {
      for (Path part = place; part != null; part = part.getParent()) {
        if (Files.exists(part) && Files.isSameFile(part, input)) {
          String harm =
              part.equals(place)
                  ? " would replace the input "
                  : " would be written into the input ";
          throw new Unverifiable(file + harm + input.normalize() + ": choose another place");
        }
      }
    }
  }
}
