package org.scrutineer.testvectors;

import java.util.Map;

/**
 * One input and output of a hash, a generator, a derivation or an encoding. Values are of the types
 * that a trace holds.
 *
 * @param function its name in the specification, after the format's name and a slash
 * @param spec the file and heading that define it
 */
public record KnownAnswer(String function, String spec, Map<String, Object> input, Object output) {}
