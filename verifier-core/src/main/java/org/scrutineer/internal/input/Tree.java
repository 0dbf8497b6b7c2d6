package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Read-only files under paths joined by '/', on a disk or in a zip. The top folder is "". */
interface Tree {
  boolean isFile(String path);

  boolean isFolder(String path);

  boolean isLink(String path);

  /** The names directly in a folder, in any order. */
  List<String> list(String folder) throws IOException;

  long size(String file) throws IOException;

  InputStream open(String file) throws IOException;

  static String join(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }
}
