// Two of Phaser's files import all of its mathematics, which is 10 kB to download, for this alone.
exports.RandomDataGenerator = require("phaser/src/math/random-data-generator/RandomDataGenerator.js");
