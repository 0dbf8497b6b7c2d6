package org.scrutineer.internal.read;

import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.input.Json;

/**
 * Says which members of one JSON file go into which columns. A subclass knows how they are spelled.
 */
public abstract class Fields {
  public final Columns columns;
  public final String file;
  private final Encoding encoding;

  protected Fields(Columns columns, String file, Encoding encoding) {
    this.columns = columns;
    this.file = file;
    this.encoding = encoding;
  }

  public abstract void addElement(ElementColumn column, Json written);

  public abstract void addScalar(ScalarColumn column, Json written);

  /** The path has [#] in the place of the row. */
  public final ElementColumn elementsAt(String path) {
    return columns.elements(encoding, Origin.in(file, path));
  }

  public final ScalarColumn scalarsAt(String path) {
    return columns.scalars(encoding.group().scalars(), Origin.in(file, path));
  }

  public final ElementColumn element(Layout object, String key) {
    ElementColumn column = elementsAt(object.path(key));
    object.value(key, written -> addElement(column, written));
    return column;
  }

  public final ElementColumn elements(Layout object, String key) {
    ElementColumn column = elementsAt(object.path(key) + "[#]");
    object.items(key, written -> addElement(column, written));
    return column;
  }

  public final ScalarColumn scalar(Layout object, String key) {
    ScalarColumn column = scalarsAt(object.path(key));
    object.value(key, written -> addScalar(column, written));
    return column;
  }

  public final ScalarColumn scalars(Layout object, String key) {
    ScalarColumn column = scalarsAt(object.path(key) + "[#]");
    object.items(key, written -> addScalar(column, written));
    return column;
  }
}
