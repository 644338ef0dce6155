export const PLAYERS = {
  welcomeBack: 'फिर से स्वागत है',
  'greeting.playedAlready':
    '{name} ने इस पाठ में पहले ही खेल लिया है। अगर तुम {name} नहीं हो, तो “खिलाड़ी बदलो” चुनो।',
  'greeting.elsewhere':
    '{name} अभी दूसरे कंप्यूटर ({computer}) पर है। अगर तुम {name} नहीं हो, तो “खिलाड़ी बदलो” चुनो।',
  'players.asTyped': '“{name}” नाम से खेलो',
  'players.offered': 'क्या इनमें से कोई तुम हो?',
  'players.notListed': 'मैं कोई और {name} हूँ',
  'record.title': '{name}, तुम्हारा अब तक का खेल',
  'record.rounds': 'तुमने {rounds, plural, one {# राउंड खेला है} other {# राउंड खेले हैं}}।',
  'record.matches': 'मैच',
  'record.won': '{matches, number} में से {won, number} मैच में तुम्हारी जीत हुई।',
  'record.noMatches': 'कोई मैच खेलो, वह यहाँ दिखेगा।',
  'record.favourite': 'तुम्हारी पसंदीदा चाल',
  'record.picked': 'तुमने यह चाल {total, number} में से {times, number} बार चली।',
  'record.noFavourite': 'अभी तुम्हारी कोई पसंदीदा चाल नहीं है।',
  'record.stars': 'सितारे',
  'record.starsOf':
    'रोबोट सीढ़ी के {most, number} सितारों में से तुम्हारे पास {stars, plural, one {# है} other {# हैं}}।',
  'record.noticed': 'माइंड रीडर ने क्या देखा',
  'record.notMet': 'यह जानने के लिए माइंड रीडर से एक मैच खेलो।',
  'record.statistics': 'आँकड़े देखो',
  'record.today': 'सभी खिलाड़ी, आज',
  'record.ever': 'सभी खिलाड़ी, अब तक',
  'record.allTime': 'शुरू से अब तक',
  'record.players': 'खिलाड़ी',
  'record.export': 'स्प्रेडशीट में सेव करो',
};
