try {
  undeclared = 1;
} catch (error) {
  console.log(error.name, typeof this, (function () { return this; })());
}
