// A step of the show plays once, however often other news draws it again.

const game = bundle();
let last;

game.onLoad(() => {
  const panel = document.querySelector("[data-show-step]");
  if (panel && last && panel !== last && panel.dataset.showStep === last.dataset.showStep) panel.classList.add("still");
  last = panel;
});
