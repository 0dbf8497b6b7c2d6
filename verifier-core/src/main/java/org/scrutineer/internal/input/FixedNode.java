package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.format.tripwire.Kind;

/** A node that is known in full once it is made: an entry of an archive, or a joined folder. */
final class FixedNode extends Node {
  /** Opens the bytes of a file. */
  @FunctionalInterface
  interface Source {
    InputStream open() throws IOException;
  }

  /** The bytes of a file in an archive. */
  record Data(long size, Source source, Allowance allowance) {}

  private final Kind kind;
  private final @Nullable Data data;
  private final Listing listing;

  private FixedNode(String name, Kind kind, @Nullable Data data, Listing listing) {
    super(name);
    this.kind = kind;
    this.data = data;
    this.listing = listing;
  }

  static FixedNode file(String name, Data data) {
    return new FixedNode(name, Kind.FILE, data, Listing.EMPTY);
  }

  static FixedNode folder(String name, Listing listing) {
    return new FixedNode(name, Kind.FOLDER, null, listing);
  }

  /** A link, a device, or a folder that lies too deep. */
  static FixedNode other(String name, Kind kind) {
    return new FixedNode(name, kind, null, Listing.EMPTY);
  }

  @Override
  Kind kind() {
    return kind;
  }

  @Override
  String problem() {
    return kind == Kind.LINK ? "is a link in an archive: unpack the archive" : tooDeep();
  }

  @Override
  Listing listing() {
    return listing;
  }

  @Override
  long size() {
    return Objects.requireNonNull(data).size();
  }

  @Override
  InputStream open() throws IOException {
    return Objects.requireNonNull(data).source().open();
  }

  @Override
  Optional<Allowance> allowance() {
    return Optional.ofNullable(data).map(Data::allowance);
  }
}
