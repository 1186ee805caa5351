
// Added to simcord's script, and uses its private names: the list of channels, the members and the hints.
{
  const [sidebar, opener, member, othersPlay, channels] =
    ["sidebar", "open-sidebar", "member", "others-play", "channels"].map($);
  ui.workspace.prepend(sidebar);
  document.querySelector(".channel-header").prepend(opener);

  const read = new Map(); // for each member and channel, the last message that was on the screen
  let shown = null; // the latest snapshot
  let onArrival = null;

  const setOpen = (isOpen) => {
    sidebar.classList.toggle("is-open", isOpen);
    opener.setAttribute("aria-expanded", isOpen);
  };

  const go = (channel, viewer, then) => {
    setOpen(false);
    if (channel === shown.channelId && viewer === shown.viewerId) return then?.();
    if (!shown.server.channels.some(({ id }) => id === channel)) return;
    onArrival = { channel, viewer, then };
    dispatch("viewer", { viewer_id: viewer, channel_id: channel });
  };

  // A button is kept from one snapshot to the next, or a click on it could be lost.
  const list = (snapshot) => {
    const buttons = snapshot.server.channels.map(({ id, name, isThread, isArchived, lastMessage, lastPing }) => {
      const key = `${snapshot.viewerId} ${id}`;
      if (id === snapshot.channelId) read.set(key, BigInt(lastMessage));
      const button = channels.querySelector(`[data-channel="${id}"]`) ?? document.createElement("button");
      if (button.title !== name) button.textContent = button.title = name;
      button.dataset.channel = id;
      button.setAttribute("aria-current", id === snapshot.channelId);
      button.classList.toggle("is-thread", isThread);
      button.classList.toggle("is-archived", isArchived);
      button.classList.toggle("is-unread", BigInt(lastMessage) > (read.get(key) ?? 0n));
      button.classList.toggle("is-pinged", BigInt(lastPing) > (read.get(key) ?? 0n));
      return button;
    });
    if (buttons.length !== channels.children.length || buttons.some((button, n) => button !== channels.children[n])) {
      channels.replaceChildren(...buttons);
    }
    opener.classList.toggle("is-pinged", Boolean(channels.querySelector(".is-pinged")));
  };

  document.addEventListener("snapshot", ({ detail: snapshot }) => {
    if (snapshot.viewerId !== shown?.viewerId) member.value = snapshot.viewerId;
    if (snapshot.server.othersPlay !== shown?.server.othersPlay) othersPlay.checked = snapshot.server.othersPlay;
    shown = snapshot;
    list(snapshot);
    if (onArrival?.channel === snapshot.channelId && onArrival.viewer === snapshot.viewerId) {
      onArrival.then?.();
      onArrival = null;
    }
  });

  opener.addEventListener("click", () => setOpen(true));
  member.addEventListener("change", () => go(shown.channelId, member.value));
  othersPlay.addEventListener("change", () => dispatch("refresh", { others_play: othersPlay.checked }));
  sidebar.addEventListener("click", ({ target }) => {
    if (!target.dataset.channel) return;
    go(target.dataset.channel, shown.viewerId, target.closest("#hints") && (() => suggest(target.textContent)));
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));

  // On a phone, a tap beside the open sidebar only closes it.
  ui.stage.addEventListener("click", (event) => {
    if (!sidebar.classList.contains("is-open")) return;
    event.stopPropagation();
    event.preventDefault();
    setOpen(false);
  }, true);

  // A link to a channel or a message leads there, and never to the real Discord.
  for (const kind of ["click", "auxclick"]) {
    ui.stage.addEventListener(kind, (event) => {
      const address = event.target.closest("a")?.href ?? "";
      const [, channel, message] = address.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)(?:\/(\d+))?/) ?? [];
      if (!channel) return;
      event.preventDefault();
      go(channel, shown.viewerId, message && (() => showMessage(message)));
    });
  }
}
