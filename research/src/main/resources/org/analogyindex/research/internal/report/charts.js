// Draws each panel that Chart.java describes. Names reach the page only as text nodes or as text in a drawing.
"use strict";

const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222", "#7b52ab", "#8c6d31", "#999999"];
const DASHES = ["solid", "dashed", "dotted"];
const MARKERS = ["circle", "triangle", "rect", "diamond"];

const superscript = (n) => [...String(n)].map((c) => (c === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[c])).join("");
const plain = (x) => x.toLocaleString("en", { maximumFractionDigits: 3 });
const percent = (x) => plain(x) + "%";

// ECharts rounds the ticks of its own log axis to ten decimals, far above a density, so exponents are plotted instead.
const AXES = {
  LINEAR: { plot: (x) => x, tick: plain, show: plain },
  PERCENT: { plot: (x) => 100 * x, tick: percent, show: percent },
  LOG: {
    plot: Math.log10,
    tick: (e) => (e >= 0 && e <= 6 ? plain(10 ** e) : "10" + superscript(e)),
    show: (e) => (e >= 0 ? plain(10 ** e) : (10 ** e).toExponential(2)),
    range: { minInterval: 1, min: ({ min }) => Math.floor(min), max: ({ max }) => Math.floor(max) + 1 },
  },
};

function option(chart, colourOf) {
  const axis = AXES[chart.axis];
  const point = (value) => (Number.isFinite(axis.plot(value)) ? axis.plot(value) : "-");
  return {
    animation: false,
    textStyle: { fontFamily: "system-ui, sans-serif" },
    grid: { left: 8, right: 12, top: 16, bottom: 8, containLabel: true },
    legend: { show: false },
    tooltip: {
      trigger: "axis",
      renderMode: "richText",
      confine: true,
      valueFormatter: (value) => (typeof value === "number" ? axis.show(value) : "none"),
    },
    xAxis: { type: "category", data: chart.categories, axisLine: { onZero: false }, axisTick: { alignWithLabel: true }, axisLabel: { interval: 0, lineHeight: 15 } },
    yAxis: { type: "value", axisLabel: { formatter: axis.tick }, ...axis.range },
    series: chart.series.map((series) => ({
      name: series.name,
      type: "line",
      data: series.values.map(point),
      color: colourOf(series.name),
      symbol: MARKERS[series.family % MARKERS.length],
      symbolSize: 8,
      lineStyle: { type: DASHES[series.family % DASHES.length] },
    })),
  };
}

function legendEntry(series, colour, drawings) {
  const swatch = document.createElement("i");
  swatch.style.borderTopStyle = DASHES[series.family % DASHES.length];
  swatch.style.borderTopColor = colour;
  const button = document.createElement("button");
  button.append(swatch, series.name);
  button.title = "Show or hide";
  button.setAttribute("aria-pressed", "true");
  button.onclick = () => {
    const shown = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", shown);
    drawings.forEach((drawing) => drawing.dispatchAction({ type: shown ? "legendSelect" : "legendUnSelect", name: series.name }));
  };
  return button;
}

for (const panel of document.querySelectorAll(".panel")) {
  const places = [...panel.querySelectorAll("[data-chart]")];
  const charts = places.map((place) => JSON.parse(place.dataset.chart));
  const seriesByName = new Map(charts.flatMap((chart) => chart.series).map((series) => [series.name, series]));
  const colourOf = (name) => COLOURS[[...seriesByName.keys()].indexOf(name) % COLOURS.length];
  const drawings = places.map((place, i) => {
    const drawing = echarts.init(place, null, { renderer: "svg" });
    drawing.setOption(option(charts[i], colourOf));
    new ResizeObserver(() => drawing.resize()).observe(place);
    return drawing;
  });
  for (const [name, series] of seriesByName) {
    panel.querySelector(".legend").append(legendEntry(series, colourOf(name), drawings));
  }
}
