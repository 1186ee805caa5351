
// Added to simcord's script, and uses its private names.

/** Puts a command in the message box, for the visitor to send. */
function suggest(command) {
  commandPicker.exit();
  ui.composer.value = command;
  ui.composer.dispatchEvent(new Event("input", { bubbles: true }));
  ui.composer.focus();
}

function showMessage(id) {
  document.dispatchEvent(new CustomEvent("show-message", { detail: id }));
}

{
  const plainRender = renderSnapshot;
  renderSnapshot = (snapshot, ...rest) => {
    plainRender(snapshot, ...rest);
    document.dispatchEvent(new CustomEvent("snapshot", { detail: snapshot }));
  };

  // A command that is typed in full runs at the first Enter. Tab still picks it from the list, to fill in its options.
  ui.composerForm.addEventListener("keydown", (event) => {
    const { state: mode, entryKeys } = commandPicker.status();
    const path = ui.composer.value.trim().slice(1).toLowerCase().replace(/\s+/g, ".");
    const isWhole = !entryKeys.length || entryKeys.some((key) => key.endsWith(`:${path}`));
    if (event.key !== "Enter" || mode !== "browsing" || !isWhole) return;
    event.preventDefault();
    event.stopPropagation();
    ui.composerForm.requestSubmit();
  }, true);

  // simcord would drop a line that is sent while the page is still waiting for another answer.
  ui.composerForm.addEventListener("submit", (event) => {
    if (!actions.admissionBlocked() || state.closed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    setTimeout(() => state.pendingAction?.kind === "send_message" || ui.composerForm.requestSubmit(), 100);
  }, true);

  // One that can't be read stays in the box, under the reason.
  const unread = $("unread");
  ui.composerForm.prepend(unread);
  const plainRemember = rememberReceipt;
  rememberReceipt = (receipt) => {
    plainRemember(receipt);
    unread.textContent = receipt.unread ?? "";
    unread.hidden = !receipt.unread;
  };
  ui.messageList.addEventListener("click", ({ target }) => {
    if (target.matches(".command-mention")) suggest(target.textContent);
  });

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
  let place = null;
  document.addEventListener("snapshot", ({ detail: { channelId, viewerId } }) => {
    if (place !== `${channelId} ${viewerId}`) follows = true;
    place = `${channelId} ${viewerId}`;
  });
  document.addEventListener("show-message", ({ detail: id }) => {
    const message = channel.querySelector(`[data-message-id="${id}"]`);
    follows = !message;
    message?.scrollIntoView();
  });
  const observer = new ResizeObserver(follow);
  observer.observe(channel);
  observer.observe(document.getElementById("channel-message-list"));
}
