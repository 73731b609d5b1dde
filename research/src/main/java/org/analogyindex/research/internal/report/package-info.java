/**
 * The tables and figures of HTML reports, data cards and LaTeX. A report is one file that needs no network. A study's
 * has a charting library, Apache ECharts, inside it. An evaluation's figures are plain SVG, since they are also saved
 * for papers. Pages are built with j2html, which escapes all text, and chart data travels in an attribute, so nothing
 * from a corpus is ever read as markup or script.
 */
@NullMarked
package org.analogyindex.research.internal.report;

import org.jspecify.annotations.NullMarked;
