package org.scrutineer.internal.check;

/**
 * One thing that a transcript must satisfy. Each has a paragraph in the specification, under its
 * id.
 *
 * @param id never changes once released
 * @param sentence what holds when the check passes
 */
public record Check(String id, String sentence) {}
