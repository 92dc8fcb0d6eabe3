// What /chart.js defines.
declare var Chart: typeof import('chart.js').Chart;
