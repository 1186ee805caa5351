
// Added to simcord's script.
{
  const relative = new Intl.RelativeTimeFormat("en");

  setInterval(() => {
    // simcord reports a lost connection only in the tools that page.css hides.
    const { contextId, transport } = window.simcordPreview;
    const neverOpened = !contextId && document.getElementById("preview-app").getAttribute("aria-busy") === "false";
    document.getElementById("lost").hidden = !(neverOpened || ["error", "uncertain"].includes(transport.state));

    // The turn's clock counts down, as on Discord.
    for (const time of document.querySelectorAll(".discord-timestamp")) {
      const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
      const [unit, size] = Math.abs(seconds) < 60 ? ["second", 1] : Math.abs(seconds) < 3600 ? ["minute", 60] : ["hour", 3600];
      time.textContent = relative.format(Math.round(seconds / size), unit);
    }
  }, 1000);

  // As on Discord, a menu shows what its message says. simcord would keep the last choice, and ignore it if made again.
  const { observe, reset } = selections;
  selections.observe = (...news) => {
    if (!state.dropdown && !state.modalHandle) reset();
    observe(...news);
  };

  const channel = document.getElementById("channel-timeline");

  // A message keeps its picture's room while the next one loads, or the controls would jump.
  const keepRoom = ({ target }) => {
    if (target.matches(".attachment-image")) {
      target.closest("article").style.setProperty("--picture", `${target.naturalWidth} / ${target.naturalHeight}`);
    }
  };
  channel.addEventListener("load", keepRoom, true);

  // The channel stays at its foot, where the rack is, until the visitor scrolls away.
  let follows = true;
  let lastGesture = -Infinity;
  const follow = () => {
    if (follows) channel.scrollTop = channel.scrollHeight;
  };
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    const notice = ({ target }) => {
      if (gesture !== "pointerdown" || target === channel) lastGesture = performance.now(); // the scroll bar
    };
    channel.addEventListener(gesture, notice, { passive: true });
  }
  channel.addEventListener("scroll", () => {
    const isAtFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight < 2;
    if (isAtFoot || performance.now() - lastGesture < 1000) follows = isAtFoot;
  });
  document.getElementById("channel-composer").addEventListener("focusin", () => {
    follows = true;
    follow();
  });
  const observer = new ResizeObserver(follow);
  observer.observe(channel);
  observer.observe(document.getElementById("channel-message-list"));
}
