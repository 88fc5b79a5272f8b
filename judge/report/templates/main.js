showFigures();
showAttention();
showChanges();
showDistribution();
const heatMap = new HeatMap();
showScoreboard((listed) => heatMap.show(listed));
