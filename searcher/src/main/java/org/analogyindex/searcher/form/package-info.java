/**
 * The output formats for programs, written once for Java, the command line and the server. Give a {@link
 * org.analogyindex.searcher.form.ResultWriter} a format and one of the {@link org.analogyindex.searcher.form.Tables}.
 *
 * <p>JSON follows the records, with snake_case keys. TSV has no header and no quoting, so white space in a cell becomes
 * single spaces. CSV is for spreadsheets: it has a header, and no cell that would run as a formula.
 */
@NullMarked
package org.analogyindex.searcher.form;

import org.jspecify.annotations.NullMarked;
