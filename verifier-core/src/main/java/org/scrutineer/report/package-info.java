/**
 * What a verification found. Every value is immutable. The interfaces are for reading only: later
 * releases add methods to them, so do not implement them.
 */
package org.scrutineer.report;
