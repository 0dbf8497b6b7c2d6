/**
 * The entry point for other programs: {@link org.scrutineer.Scrutineer#verify}. Only this package
 * and {@link org.scrutineer.report} keep their shape from release to release.
 */
package org.scrutineer;
