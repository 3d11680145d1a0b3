// The letters home that close a lost trainer's journal.

export const LETTERS = [
  'Dear all. I am somewhere past {place}, and will be longer than I said. The team has been better to me than I deserved, so leave the gate open in case they come home first. Your loving {name}.',
  'To whoever finds this, kindly carry it to {place}. Tell them that I saw what was over the ridge, and it was another ridge, and I would go again. {name}.',
  'Mother, you were right about the socks. You were right about most of it. Give my room to whoever wants it, and if anyone from {place} asks, say that I got a good way. {name}.',
  'The beacon has burned down and the stars are very fine. I owe forty at the store in {place} and would like it paid. Do not let this put the little ones off going. {name}.',
  'Dear folks. Some drovers have found me, going the other way, and I believe I will keep going with them. I was not cut out for a champion, but I hear there is an ocean. Remember me to {place}. {name}.',
];
