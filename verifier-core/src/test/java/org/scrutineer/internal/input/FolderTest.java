package org.scrutineer.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTest {
  private static final String SHA256_OF_ABC =
      "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

  @TempDir private Path top;

  private Folder with(String... files) throws IOException {
    for (String file : files) {
      Files.createDirectories(top.resolve(file).getParent());
      Files.writeString(top.resolve(file), "abc");
    }
    return Folder.onDisk(top);
  }

  @Test
  void listingsAreSortedAndLeaveOutDesktopFiles() throws IOException {
    Folder folder = with("b", "a", ".DS_Store", "Thumbs.db", "._a", "__MACOSX/a", "z/a", "y/a");

    assertThat(folder.files()).containsExactly("a", "b");
    assertThat(folder.folders()).extracting(Folder::name).containsExactly("y", "z");
    assertThat(folder.folder("absent").files()).isEmpty();
  }

  @Test
  void aLinkIsFollowedOnlyWithinWhatTheUserNamed() throws IOException {
    with("private/key", "given/data");
    Path given = top.resolve("given");
    Files.createSymbolicLink(given.resolve("near"), Path.of("data"));
    Files.createSymbolicLink(given.resolve("far"), Path.of("../private/key"));
    Files.createSymbolicLink(given.resolve("door"), Path.of("../private"));
    Folder folder = Folder.onDisk(given);

    assertThat(folder.file("near").text()).isEqualTo("abc");
    for (String name : new String[] {"far", "door/key"}) {
      assertThatThrownBy(() -> folder.file(name).text())
          .isInstanceOf(Unverifiable.class)
          .hasMessageContaining("leads out of");
    }
    assertThat(Folder.around(given.resolve("far")).file("far").text()).isEqualTo("abc");
    assertThat(Folder.onDisk(top).file("given/door/key").text()).isEqualTo("abc");
  }

  @Test
  void aLinkToNothingIsNotAnAbsentFile() throws IOException {
    Files.createSymbolicLink(top.resolve("result"), Path.of("unmounted"));
    Folder folder = Folder.onDisk(top);

    assertThat(folder.has("result")).isTrue();
    assertThat(folder.filesUnread()).containsExactly("result");
    assertThatThrownBy(folder.file("result")::bytes)
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("leads to nothing");
  }

  @Test
  void aFileThatIsReadInPartIsFingerprintedWhole() throws IOException {
    Folder folder = with("sub/read", "sub/unread", "other");

    int first = folder.folder("sub").file("read").read(InputStream::read);

    assertThat(first).isEqualTo('a');
    assertThat(folder.filesRead()).containsExactly(entry("sub/read", SHA256_OF_ABC));
    assertThat(folder.filesUnread()).containsExactly("other", "sub/unread");
    assertThat(folder.asTop().filesRead()).isEmpty();
  }

  @Test
  void aMalformedFileIsStillFingerprinted() throws IOException {
    Folder folder = with("a");

    assertThatThrownBy(() -> JsonReader.whole(folder.file("a"))).isInstanceOf(Malformed.class);
    assertThat(folder.filesRead()).containsExactly(entry("a", SHA256_OF_ABC));
  }

  @Test
  void namesAreOrderedByTheirBytesAndNotByTheirChars() {
    List<String> sorted = List.of("B", "a.b", "a/b", "\uFF5E", "\uD83D\uDE00");

    assertThat(Stream.of(4, 2, 0, 3, 1).map(sorted::get).sorted(ReadLog.BYTE_ORDER))
        .containsExactlyElementsOf(sorted);
  }

  @Test
  void aFileThatChangesBetweenReadingsIsUnverifiable() throws IOException {
    InputFile file = with("a").file("a");
    assertThat(file.text()).isEqualTo("abc");
    Files.writeString(top.resolve("a"), "abd");

    assertThatThrownBy(file::text).isInstanceOf(Unverifiable.class).hasMessageContaining("changed");
  }

  @Test
  void aFileThatGrowsWhileItIsReadIsUnverifiable() throws IOException {
    InputFile file = with("a").file("a");

    assertThatThrownBy(
            () ->
                file.read(
                    in -> Files.writeString(top.resolve("a"), "d", StandardOpenOption.APPEND)))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("changed");
  }

  @Test
  void aMissingFileOrAFolderInItsPlaceIsMalformed() throws IOException {
    Folder folder = with("sub/a");

    for (String name : List.of("absent", "sub")) {
      assertThatThrownBy(folder.file(name)::bytes)
          .isInstanceOf(Malformed.class)
          .hasMessage("the file is missing");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"../a", "x/../../a", "/a", ".."})
  void aNameCannotLeaveItsFolder(String name) throws IOException {
    Folder sub = with("a", "sub/b").folder("sub");

    assertThatThrownBy(() -> sub.file(name)).isInstanceOf(Malformed.class);
  }

  @Test
  void textDropsAByteOrderMarkAndLineEnds() throws IOException {
    Files.writeString(top.resolve("type"), "\uFEFFmixing\r\n");

    assertThat(Folder.onDisk(top).file("type").text()).isEqualTo("mixing");
  }

  @Test
  void aLargeFileIsNotHeldInMemory() throws IOException {
    try (var file = new RandomAccessFile(top.resolve("big").toFile(), "rw")) {
      file.setLength(Limits.SMALL_FILE_BYTES + 1L);
    }

    assertThatThrownBy(Folder.onDisk(top).file("big")::bytes)
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("past the limit");
  }

  @Test
  void aLoopOfLinksIsNotFollowed() throws IOException {
    Files.createSymbolicLink(top.resolve("loop"), top);

    assertThat(Folder.onDisk(top).filesUnread()).containsExactly("loop");
    assertThatThrownBy(() -> Folder.onDisk(top).folder("loop"))
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("a folder above itself");
  }

  @Test
  void linksThatFanOutEndAtTheirLimit() throws IOException {
    Path level = Files.createDirectory(top.resolve("level0"));
    for (int depth = 1; depth <= 5; depth++) {
      Path below = level;
      level = Files.createDirectory(top.resolve("level" + depth));
      for (int i = 0; i < 7; i++) {
        Files.createSymbolicLink(level.resolve("link" + i), below);
      }
    }

    assertThat(Folder.onDisk(top).withAllBelow().flatMap(folder -> folder.obstacles().stream()))
        .anyMatch(obstacle -> obstacle.contains("the number of links to folders"));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFolderWhoseNameIsNotTextIsNotPassedOver() throws IOException {
    Path odd = Files.createDirectory(Path.of(URI.create(top.toUri() + "P%F5lva")));
    Files.writeString(odd.resolve("a"), "abc");

    assertThatThrownBy(Folder.onDisk(top).folders().get(0).file("a")::bytes)
        .isInstanceOf(Unverifiable.class)
        .hasMessageContaining("is not text");
  }

  @Test
  void anUnwantedFolderIsNotEntered() throws IOException {
    Folder folder = with("a", "ours/b", "theirs/c");

    assertThat(new Unread(Set.of(folder.locationOf("theirs")), name -> false).below(folder))
        .containsExactly("a", "ours/b");
  }
}
