// The one function that the module calls in JavaScript. main.cpp declares it.
addToLibrary({
  cubestar_report__deps: ["$UTF8ToString"],
  cubestar_report: (event) => Module.onReport(UTF8ToString(event)),
});
