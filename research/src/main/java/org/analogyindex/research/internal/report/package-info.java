/**
 * The frame, tables and charts of an HTML report. A report is one file that needs no network: its style and its charting
 * library, Apache ECharts, are inside it. Pages are built with j2html, which escapes all text, and chart data travels in
 * an attribute, so nothing from a corpus is ever read as markup or script.
 */
@NullMarked
package org.analogyindex.research.internal.report;

import org.jspecify.annotations.NullMarked;
