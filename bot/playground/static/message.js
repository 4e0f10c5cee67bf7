// Draws one message. Text only ever enters the page as text nodes, never as HTML.

const TAGS = {
  bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre",
  blockquote: "blockquote", expandable_blockquote: "blockquote", date_time: "time",
  text_link: "a", bot_command: "a",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const COMMAND = /(?<![^\s(«"])(\/[A-Za-z]\w{0,63}(?:@\w+)?)(?![\w/])/;
const URL_IN_TEXT = /(https:\/\/\S+)/;
const COLOURS = 6;
const WIDTH = 293;
const EMOJI = /(\p{RGI_Emoji}|\p{Extended_Pictographic})/v;

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function colour(user) {
  return `colour-${user.id % COLOURS}`;
}

export function drawMessage(message, viewer) {
  const own = message.sender.id === viewer.id;
  const bubble = element("div", "bubble");
  if (viewer.inGroup && !own) {
    bubble.append(element("bdi", `sender ${colour(message.sender)}`, message.sender.name));
  }
  if (message.via) bubble.append(element("small", "via", `via @${message.via}`));
  if (message.ephemeral) bubble.append(element("small", "only-you", "Only you see this"));
  if (message.file) bubble.append(message.file.size ? photo(message.file) : attachment(message.file));
  const text = element("span", "text", ...formatted(message.text, 0, message.text.length, message.entities, viewer));
  const sent = new Date(message.date * 1000).toLocaleTimeString([], { timeStyle: "short" });
  bubble.append(element("div", "body", text, Object.assign(element("span", "sent", sent), { title: "Reply" })));

  const node = element("article", "message", bubble);
  if (message.keyboard.length) node.append(keyboard(message.keyboard));
  node.classList.toggle("own", own);
  node.classList.toggle("from-bot", message.fromBot);
  node.classList.toggle("ephemeral", message.ephemeral);
  node.classList.toggle("wide", Boolean(message.keyboard.length || message.file?.size));
  node.classList.toggle("mentions-me", message.mentions.includes(viewer.id));
  const [width, height] = message.file?.size ?? [];
  // A tall picture is narrowed, and its keyboard with it.
  if (height > width) node.style.width = `${(WIDTH * width) / height}px`;
  Object.assign(node.dataset, { id: message.id, edits: message.edits });
  return node;
}

// Entities come sorted, outer before inner, in UTF-16 units: JavaScript's own.
function formatted(text, start, end, entities, viewer) {
  const nodes = [];
  let position = start;
  for (let index = 0; index < entities.length; ) {
    const entity = entities[index++];
    const stop = entity.offset + entity.length;
    const inner = [];
    while (index < entities.length && entities[index].offset < stop) inner.push(entities[index++]);
    const literal = ["code", "pre", "bot_command", "text_link", "text_mention"].includes(entity.type);
    const children = literal && !inner.length
      ? [text.slice(entity.offset, stop)]
      : formatted(text, entity.offset, stop, inner, viewer);
    nodes.push(...withLinks(text.slice(position, entity.offset)), styled(entity, children, viewer));
    // A block ends its own line.
    position = BLOCKS.includes(entity.type) && text[stop] === "\n" ? stop + 1 : stop;
  }
  return [...nodes, ...withLinks(text.slice(position, end))];
}

function withLinks(text) {
  return text.split(URL_IN_TEXT).flatMap((url, index) => (index % 2 ? styled({ type: "text_link", url }, [url]) : withCommands(url)));
}

function withCommands(text) {
  return text.split(COMMAND).flatMap((part, index) => (index % 2 ? styled({ type: "bot_command" }, [part]) : withEmoji(part)));
}

// On a phone every emoji has the same width, whatever font this computer has for it.
export function withEmoji(text) {
  return text.split(EMOJI).map((part, index) => (index % 2 ? element("span", "emoji", part) : part));
}

function styled(entity, children, viewer) {
  const node = element(TAGS[entity.type] ?? "span", entity.type, ...children);
  if (entity.type === "bot_command") node.dataset.command = node.textContent;
  if (entity.type === "text_link") node.dataset.url = entity.url;
  if (node.tagName === "A") node.href = "#";
  if (entity.type === "date_time") {
    const moment = new Date(entity.unix_time * 1000);
    node.dateTime = moment.toISOString();
    node.title = moment.toLocaleString();
    if (entity.date_time_format) {
      Object.assign(node.dataset, { format: entity.date_time_format, language: viewer.language });
      showTime(node);
    }
  }
  return node;
}

export function showTime(node) {
  const { format, language } = node.dataset;
  const moment = new Date(node.dateTime);
  const locale = navigator.language.startsWith(language) ? navigator.language : language;
  if (format === "r") {
    const seconds = (moment - Date.now()) / 1000;
    const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
    const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
    node.textContent = new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / size), unit);
    return;
  }
  const parts = {
    w: { weekday: "long" },
    d: { day: "2-digit", month: "2-digit", year: "2-digit" },
    D: { day: "numeric", month: "long", year: "numeric" },
    t: { hour: "numeric", minute: "2-digit" },
    T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
  };
  node.textContent = moment.toLocaleString(locale, Object.assign({}, ...[...format].map((letter) => parts[letter])));
}

function photo(file) {
  const [width, height] = file.size;
  return Object.assign(element("img", "photo"), { src: `/page/file/${file.id}`, alt: "Photo", width, height });
}

function attachment(file) {
  const size = file.bytes < 1024 ? `${file.bytes} B` : `${(file.bytes / 1024).toFixed(1)} KB`;
  const label = element("span", "label", element("b", "", file.name), element("small", "", size));
  const link = element("a", "document", element("span", "avatar", "↓"), label);
  return Object.assign(link, { href: `/page/file/${file.id}`, download: file.name });
}

function keyboard(rows) {
  return element("div", "keyboard", ...rows.map((row) => element("div", "row", ...row.map(key))));
}

function key(button) {
  const node = element("button", `key ${button.style ?? ""}`.trim(), ...withEmoji(button.text));
  Object.assign(node, { title: button.text, disabled: button.disabled });
  if (button.url) node.dataset.url = button.url;
  else if (button.data) node.dataset.data = button.data;
  else if (button.query !== null) node.dataset.query = button.query;
  return node;
}
