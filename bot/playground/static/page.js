// The messenger around the messages: users, chats, input, toasts, and the link to the server.

import { colour, drawMessage, element, showTime, withEmoji } from "./message.js";

const TOAST_MS = 3000;
const RETRY_MS = 500;
const TYPING_MS = 200;
const EVENT_SIZES = [9, 16, 64];

const $ = (selector) => document.querySelector(selector);
const view = {
  user: Number(sessionStorage.user ?? 0),
  friend: Number(sessionStorage.friend ?? 0),
  chat: sessionStorage.chat ?? "private",
};
const lastRead = new Map();
let state = null;
let polling = null;
let drawnFor = "";
let atBottom = true;
let toastTimer = 0;
let typingTimer = 0;
let replyTo = null;

// ---- The server

function stateUrl() {
  return `/page/state?user=${view.user}&friend=${view.friend}`;
}

async function follow() {
  let version = "";
  for (;;) {
    polling = new AbortController();
    try {
      const response = await fetch(`${stateUrl()}&version=${version}`, { signal: polling.signal });
      state = await response.json();
      ({ version, user: view.user, friend: view.friend } = state);
      $("#offline").hidden = true;
      draw();
    } catch (error) {
      version = "";
      if (error.name === "AbortError") continue;
      $("#offline").hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function post(action, fields) {
  // A private chat has its user's id, so this is right even just after a switch of user.
  const chat = view.chat === "private" ? view.user : state?.chats[view.chat]?.id;
  try {
    const response = await fetch(`/page/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ chat, user: view.user, ...fields }),
    });
    if (response.ok) return await response.json();
    toast(await response.text());
  } catch {
    toast("The playground is not running.");
  }
  return null;
}

// ---- Drawing

function draw() {
  if (state?.user !== view.user || state.friend !== view.friend) return;
  const chat = state.chats[view.chat] ?? state.chats[(view.chat = "private")];
  const user = state.users.find(({ id }) => id === view.user);
  lastRead.set(`${user.id}/${chat.id}`, chat.messages.at(-1)?.id ?? 0);
  drawUsers();
  drawTabs();
  drawMessages(chat, user);
  drawMenu(chat.commands);
  $("#empty").hidden = chat.messages.length > 0;
  $("#members-button").hidden = ["private", "pair"].includes(view.chat);
  $("#start").hidden = view.chat === "pair";
  $("#description").textContent = chat.description || (view.chat === "pair"
    ? `The bot is not in this chat. Type @${state.bot.username} to call it.`
    : "No messages here yet.");
  $("#input").placeholder = `${replyTo ? "Reply" : "Message"} as ${user.name}`;
  for (const node of $("#messages").children) node.classList.toggle("replied", node.dataset.id === replyTo);
  Object.assign(document.body.dataset, { viewer: user.name, view: view.chat });
}

function unread(chat, userId) {
  const key = `${userId}/${chat.id}`;
  if (!lastRead.has(key)) lastRead.set(key, chat.messages.at(-1)?.id ?? 0);
  const messages = chat.messages.filter(({ id }) => id > lastRead.get(key));
  // As in Telegram, a mention that an edit adds notifies nobody.
  const mentioned = messages.some(({ edits, mentions }) => !edits && mentions.includes(userId));
  return { count: messages.length, mentioned };
}

function drawUsers() {
  replaceIfChanged($("#users"), state.users, (user) => {
    const avatar = element("span", `avatar ${colour(user)}`, [...user.name][0]);
    const node = element("button", "", avatar, element("bdi", "", user.name), element("span", "badge", "@"));
    node.title = `Play as ${user.name} (${user.language}${user.admin ? ", group admin" : ""})`;
    Object.assign(node.dataset, { user: user.name, id: user.id });
    return node;
  });
  for (const node of $("#users").children) {
    const id = Number(node.dataset.id);
    node.setAttribute("aria-pressed", id === view.user);
    const groups = [state.chats.group, state.chats.added].filter(Boolean);
    const mentioned = groups.some((chat) => unread(chat, id).mentioned);
    if (!lastRead.has(`${id}/${id}`)) lastRead.set(`${id}/${id}`, state.rung[id]);
    const rung = state.rung[id] > lastRead.get(`${id}/${id}`);
    Object.assign(node.querySelector(".badge"), { hidden: !mentioned && !rung, textContent: mentioned ? "@" : "!" });
  }
}

function drawTabs() {
  for (const tab of $("#chats").children) {
    const chat = state.chats[tab.dataset.chat];
    tab.hidden = !chat;
    if (!chat) continue;
    const { count, mentioned } = unread(chat, view.user);
    tab.setAttribute("aria-pressed", tab.dataset.chat === view.chat);
    tab.querySelector(".title").textContent = chat.title;
    Object.assign(tab.querySelector(".badge"), { hidden: !count, textContent: mentioned ? "@" : count });
  }
}

function drawMessages(chat, user) {
  const list = $("#messages");
  if (drawnFor !== `${user.id}/${chat.id}`) {
    drawnFor = `${user.id}/${chat.id}`;
    list.replaceChildren();
    atBottom = true;
  }
  const viewer = { ...user, inGroup: !["private", "pair"].includes(view.chat) };
  const stale = new Map([...list.children].map((node) => [Number(node.dataset.id), node]));
  for (const message of chat.messages.filter(({ text, file }) => text || file)) {
    const old = stale.get(message.id);
    const drawn = JSON.stringify(message);
    stale.delete(message.id);
    if (old?.drawn === drawn) continue;
    const node = Object.assign(drawMessage(message, viewer), { drawn });
    if (old) old.replaceWith(node);
    else list.append(node);
  }
  for (const node of stale.values()) node.remove();
  keepAtBottom();
}

function drawMenu(commands) {
  $("#menu-button").hidden = !commands.length;
  replaceIfChanged($("#menu"), commands, ({ command, description }) => {
    const node = element("button", "", element("b", "", `/${command}`), element("span", "", description));
    node.dataset.command = `/${command}`;
    return node;
  });
}

// Replacing a button between press and release would swallow the click.
function replaceIfChanged(parent, items, drawItem) {
  const drawn = JSON.stringify(items);
  if (parent.drawn !== drawn) parent.replaceChildren(...items.map(drawItem));
  parent.drawn = drawn;
}

function keepAtBottom() {
  if (atBottom) $("#scroller").scrollTop = $("#scroller").scrollHeight;
}

function toast(text) {
  clearTimeout(toastTimer);
  $("#toast").hidden = !text;
  $("#toast-text").replaceChildren(...withEmoji(text));
  toastTimer = setTimeout(() => ($("#toast").hidden = true), TOAST_MS);
}

function showAlert(text) {
  $("#alert-text").textContent = text;
  $("#alert").showModal();
}

function showMenu(open) {
  $("#menu").hidden = !open;
  $("#menu-button").setAttribute("aria-expanded", open);
}

// ---- What the user does

function show(change) {
  const before = { ...view };
  Object.assign(view, change);
  if (view.friend === view.user) view.friend = before.user; // the same chat, from its other side
  const switching = view.user !== before.user || view.friend !== before.friend;
  $("#results").hidden = true;
  Object.assign(sessionStorage, view);
  toast("");
  replyTo = null;
  if (switching) polling.abort();
  draw();
}

function say(text) {
  atBottom = true;
  keepAtBottom();
  const sent = post("say", { text, replyTo });
  replyTo = null;
  return sent;
}

function toggleReply(node) {
  const { id } = node.closest(".message").dataset;
  replyTo = replyTo === id ? null : id;
  draw();
}

function choose(question, choices, then) {
  const buttons = choices.map(({ id, name }) => Object.assign(element("button", "", name), { value: id }));
  $("#share-question").textContent = question;
  $("#friends").replaceChildren(...buttons, element("button", "", "Cancel"));
  $("#share").returnValue = "";
  $("#share").onclose = ({ target }) => target.returnValue && then(Number(target.returnValue));
  $("#share").showModal();
}

// Stands in for sending the link to a friend, who then taps it.
function share(link) {
  choose("Who opens the link?", state.users, (user) => {
    show({ user });
    openLink(link, true);
  });
}

// Goes to another chat, and types the query there if there is one.
function chooseChat(query) {
  const { group } = state.chats;
  const chats = [...state.users.filter(({ id }) => id !== view.user), { id: group.id, name: group.title }];
  choose("Which chat?", chats, (id) => {
    show(id === group.id ? { chat: "group" } : { chat: "pair", friend: id });
    if (query === undefined) return;
    $("#input").value = `@${state.bot.username} ${query}`;
    typed();
  });
}

function chooseAction(question, actions) {
  choose(question, actions.map(([name], id) => ({ id, name })), (id) => actions[id][1]());
}

async function changeScripted(change, fields, news) {
  if (await post(`scripted/${change}`, fields)) toast(news);
}

function offerScripted() {
  const { scripted } = state.chats[view.chat];
  const add = (count) => () => changeScripted("add", { count }, `Scripted members here: ${scripted.length + count}.`);
  const actions = EVENT_SIZES.map((size) => [size, size - 1 - scripted.length])
    .filter(([, count]) => count > 0)
    .map(([size, count]) => [`${size} players with you: add ${count}`, add(count)]);
  actions.push(["Add one", add(1)]);
  for (const [label, change, members, question, news] of [
    ["Silence one…", "silence", scripted.filter(({ silent }) => !silent), "Who goes silent?", "has gone silent"],
    ["Wake one…", "wake", scripted.filter(({ silent }) => silent), "Who comes back?", "is back"],
  ]) {
    const each = members.map(({ id, name }) => [name, () => changeScripted(change, { member: id }, `${name} ${news}.`)]);
    if (each.length) actions.push([label, () => chooseAction(question, each)]);
  }
  if (scripted.length) actions.push(["Remove all", () => changeScripted("remove", {}, "The scripted members have left.")]);
  chooseAction(`Scripted members sign up for this group's /tournament and play their games. Here now: ${scripted.length}.`, actions);
}

function typed() {
  clearTimeout(typingTimer);
  $("#results").hidden = true;
  typingTimer = setTimeout(offerResults, TYPING_MS);
}

async function offerResults() {
  const { value } = $("#input");
  const [name, ...words] = value.split(" ");
  if (name.toLowerCase() !== `@${state?.bot.username.toLowerCase()}`) return;
  const answer = await post("query", { text: words.join(" ") });
  if (!answer || $("#input").value !== value) return;
  const rows = answer.results.map(({ id, title, description }) => {
    const node = element("button", "", element("b", "", title), element("span", "", description));
    node.dataset.result = id;
    return node;
  });
  if (answer.button) {
    rows.unshift(element("button", "", answer.button));
    rows[0].dataset.url = `https://t.me/${state.bot.username}?start=${answer.start}`;
  }
  $("#results").replaceChildren(...rows);
  $("#results").hidden = !rows.length;
}

function pick(node) {
  $("#input").value = "";
  $("#results").hidden = true;
  atBottom = true;
  post("pick", { result: node.dataset.result });
}

function sendCommand(command, argument = "") {
  const addressed = view.chat !== "private" && !command.includes("@") ? `${command}@${state.bot.username}` : command;
  say(`${addressed} ${argument}`);
}

async function tap(key) {
  toast("");
  key.classList.add("pressed");
  const answer = await post("tap", { message: key.closest(".message").dataset.id, data: key.dataset.data });
  key.classList.remove("pressed");
  if (answer?.url) return openLink(answer.url);
  if (!answer?.text) return;
  if (answer.alert) showAlert(answer.text);
  else toast(answer.text);
}

async function openLink(link, shared = false) {
  const url = URL.canParse(link) ? new URL(link) : null;
  if (url?.hostname === "t.me" && url.pathname === "/share/url") return share(url.searchParams.get("url"));
  if (!shared && url?.searchParams.get("start")?.startsWith("join_")) return share(link);
  if (url?.hostname !== "t.me" || url.pathname.toLowerCase() !== `/${state.bot.username.toLowerCase()}`) {
    showAlert(`In Telegram this opens ${link}`);
    return;
  }
  if (url.searchParams.has("startgroup")) {
    await post("add", { start: url.searchParams.get("startgroup") });
    state = await (await fetch(stateUrl())).json();
    show({ chat: "added" });
    return;
  }
  show({ chat: "private" });
  if (url.searchParams.has("start")) sendCommand("/start", url.searchParams.get("start"));
}

const CLICKS = {
  "#users button": (node) => show({ user: Number(node.dataset.id) }),
  '#chats [data-chat="pair"][aria-pressed="true"]': () => chooseChat(),
  "#chats button": (node) => show({ chat: node.dataset.chat }),
  "#members-button": offerScripted,
  "#start": () => sendCommand("/start"),
  "[data-command]": (node) => sendCommand(node.dataset.command),
  "[data-url]": (node) => openLink(node.dataset.url),
  "[data-data]": tap,
  "[data-query]": (node) => chooseChat(node.dataset.query),
  "[data-result]": pick,
  ".from-bot .sent": toggleReply,
  ".expandable_blockquote, .spoiler": (node) => node.classList.toggle("open"),
};

document.addEventListener("click", (event) => {
  showMenu(event.target === $("#menu-button") && $("#menu").hidden);
  for (const [selector, act] of Object.entries(CLICKS)) {
    const node = event.target.closest(selector);
    if (!node) continue;
    event.preventDefault();
    act(node);
    return;
  }
});

$("#input").addEventListener("input", typed);

$("#composer").addEventListener("submit", async (event) => {
  event.preventDefault();
  const input = $("#input");
  const text = input.value.trim();
  input.value = "";
  $("#results").hidden = true;
  if (text && !(await say(text))) input.value ||= text;
});

let lastTop = 0;
$("#scroller").addEventListener("scroll", ({ target }) => {
  // Only scrolling up lets go of the bottom: content that grows must not.
  const near = target.scrollHeight - target.scrollTop - target.clientHeight < 40;
  atBottom = near || (atBottom && target.scrollTop >= lastTop);
  lastTop = target.scrollTop;
});

const resizes = new ResizeObserver(keepAtBottom);
resizes.observe($("#messages"));
resizes.observe($("#scroller"));
setInterval(() => document.querySelectorAll('time[data-format="r"]').forEach(showTime), 1000);
follow();
