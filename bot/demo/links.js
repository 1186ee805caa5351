
// Added to simcord's text.js, and uses its private names. A channel's mention becomes a link, as on Discord.
{
  const render = renderInlineTokens;
  const linked = (token) => token?.type === "mention" && token.kind === "channel"
    ? [
      { type: "link_open", href: `https://discord.com/channels/0/${token.id}` },
      token,
      { type: "link_close" },
    ]
    : token;
  renderInlineTokens = (parent, tokens, options) => render(parent, tokens?.flatMap(linked), options);
}
