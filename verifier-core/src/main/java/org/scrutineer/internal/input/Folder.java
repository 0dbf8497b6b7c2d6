package org.scrutineer.internal.input;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A read-only folder of a transcript, on disk or in an archive. Every file read through it or its
 * subfolders is fingerprinted. Names match whatever their case, and are reported as they stand.
 * Listings are sorted, and leave out what desktops scatter about.
 */
public final class Folder {
  final Place place;
  private final String location;

  Folder(Place place, String location) {
    this.place = place;
    this.location = location;
  }

  static Folder top(Node node, String location) {
    return new Folder(new Place(node, "", "", new ReadLog(true)), location);
  }

  public static Folder onDisk(Path folder) {
    return top(DiskNode.top(folder, ""), folder.toString());
  }

  /** The folder of a file that the user named. */
  public static Folder around(Path file) {
    Path parent = file.getParent() == null ? Path.of(".") : file.getParent();
    return top(DiskNode.top(parent, String.valueOf(file.getFileName())), parent.toString());
  }

  /** A top that holds these folders under these names, wherever they lie. */
  public static Folder joining(SortedMap<String, Folder> parts) {
    Stream<Node> nodes =
        parts.entrySet().stream()
            .map(part -> FixedNode.folder(part.getKey(), part.getValue().place.listing()));
    String location =
        parts.values().stream().map(Folder::location).collect(Collectors.joining(" + "));
    return top(FixedNode.folder("", Listing.of(nodes)), location);
  }

  /** This folder as a top of its own, for a look that does not count as reading. */
  public Folder asTop() {
    return new Folder(new Place(place.node(), "", "", new ReadLog(false)), location);
  }

  /** This top for one more transcript, with no file read yet. */
  public Folder forTranscript() {
    return new Folder(place.with(place.log().sibling(true)), location);
  }

  /** Where the user finds a file or folder that is named from here. */
  public String locationOf(String name) {
    return Place.join(location, name);
  }

  /** The same files, for a look that does not count as reading them. */
  public Folder unlogged() {
    return new Folder(place.with(new ReadLog(false)), location);
  }

  /**
   * Does a piece of work once for all transcripts of one top. Each gets the same value or
   * exception, and has then read the files that the work read through its argument.
   */
  public <T> T once(Object key, Function<Folder, T> work) {
    return place
        .log()
        .once(List.of(name(), key), log -> work.apply(new Folder(place.with(log), location)));
  }

  /** Where the user finds this folder. */
  public String location() {
    return location;
  }

  /** The path from the top of the transcript, or "" for the top itself. */
  public String name() {
    return place.name();
  }

  /** The last part of {@link #name}. */
  public String ownName() {
    return place.ownName();
  }

  public boolean has(String file) {
    return file(file).exists();
  }

  public boolean hasFolder(String folder) {
    return folder(folder).place.is(Node.Kind.FOLDER);
  }

  public InputFile file(String file) {
    return new InputFile(place.resolve(file));
  }

  /** A file that the user named apart from the transcript. It is listed under its own name. */
  public InputFile companion(Path file) {
    Node node = DiskNode.top(file.toAbsolutePath(), "");
    return new InputFile(new Place(node, node.name, "", place.log()));
  }

  public Folder folder(String folder) {
    return below(place.resolve(folder).entered(place));
  }

  private Folder below(Place inner) {
    String path = inner.name().substring(name().length());
    return path.isEmpty()
        ? this
        : new Folder(inner, Place.join(location, name().isEmpty() ? path : path.substring(1)));
  }

  /**
   * The names of the files directly in this folder; none if it is absent. A link that is not
   * followed is among them, and cannot be read.
   */
  public List<String> files() {
    return nodes().filter(Node::passesForFile).map(node -> node.name).toList();
  }

  /** Those of {@link #files()} whose names match. */
  public List<InputFile> files(Pattern names) {
    return matching(names)
        .filter(node -> node.passesForFile() || node.kind() == Node.Kind.BARRED)
        .map(node -> new InputFile(place.child(node)))
        .toList();
  }

  /** The subfolders that can be entered. The others are {@link #obstacles}, or links. */
  public List<Folder> folders() {
    return asFolders(nodes());
  }

  /** This folder, and then all that can be entered below it. */
  public Stream<Folder> withAllBelow() {
    return Stream.concat(Stream.of(this), folders().stream().flatMap(Folder::withAllBelow));
  }

  public List<InputFile> filesBelow(Pattern names) {
    return withAllBelow().flatMap(folder -> folder.files(names).stream()).toList();
  }

  /** The subfolders whose names match, where none of them may be missed. */
  public List<Folder> folders(Pattern names) {
    matching(names).filter(Node::isOutOfReach).map(place::child).forEach(Place::requireReach);
    return asFolders(matching(names));
  }

  /** Says, of each thing directly in this folder that cannot be examined or entered, why not. */
  public List<String> obstacles() {
    return nodes()
        .filter(node -> node.kind() == Node.Kind.BARRED)
        .map(node -> Place.join(name(), node.name) + " " + node.problem())
        .toList();
  }

  private List<Folder> asFolders(Stream<Node> nodes) {
    return nodes
        .filter(node -> node.kind() == Node.Kind.FOLDER)
        .map(node -> below(place.child(node)))
        .toList();
  }

  private Stream<Node> matching(Pattern names) {
    return nodes().filter(node -> names.matcher(node.name).matches());
  }

  private Stream<Node> nodes() {
    place.requireReach();
    return place.listing().nodes().stream();
  }

  /** The SHA-256 of each file of the transcript that has been read, by name in byte order. */
  public SortedMap<String, String> filesRead() {
    return Collections.unmodifiableSortedMap(place.log().digests);
  }

  /** What no transcript has read, at any depth below this folder. */
  public List<String> filesUnread() {
    return new Unread(Set.of(), name -> false).below(this);
  }

  /**
   * The files that this transcript has not read, outside the folders that are left out. They are
   * only for a look.
   */
  public Stream<InputFile> strays(Predicate<Folder> leftOut) {
    Stream<InputFile> own =
        nodes()
            .filter(node -> node.kind() == Node.Kind.FILE)
            .map(node -> new InputFile(place.child(node)))
            .filter(file -> !filesRead().containsKey(file.name()));
    return Stream.concat(
        own, folders().stream().filter(leftOut.negate()).flatMap(inner -> inner.strays(leftOut)));
  }
}
