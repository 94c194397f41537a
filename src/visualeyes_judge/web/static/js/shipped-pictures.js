// The pictures in pictures/dice.webp, from the top. Written by corpora/dice_pictures.py.

const EMOJI =
  "⏰ ☔ ☕ ⚡ ⚽ ⛄ ⛵ ✋ ⭐ 🃏 🌊 🌍 🌙 🌞 🌱 🌳 🌹 🌽 🍂 🍊 🍎 🍞 🍬 🍯 🍰 🍳 🎩 🎺 🏃 🏠 🐁 🐄 🐅 🐈 🐎 🐑 🐔 🐕 🐖 🐘 🐚 🐝 🐟 🐦 🐻 👀 👂 👄 👆 👇 👑 👓 👜 👞 👨 👶 💍 💓 💡 💧 💨 💪 💰 📌 📐 📖 📝 📞 📦 📬 📷 🔑 🔔 🔗 🔥 🔨 🔪 🗻 🚀 🚂 🚗 🚪 🛁 🛌 🛫 🥁 🥄 🥔 🥚 🥛 🥧 🦴 🦶 🦷 🧀 🧂 🧈 🧊 🧠 🧥 🧹 🧺 🧻 🪑 🪟 🪨 🪰 🪵";

export const SHIPPED = EMOJI.split(" ");
