package org.scrutineer.internal.run;

/**
 * Lets the command line reach the request behind the library's options, without making it public
 * API.
 */
public abstract class Configured {
  private final Request request;

  protected Configured(Request request) {
    this.request = request;
  }

  protected final Request request() {
    return request;
  }
}
