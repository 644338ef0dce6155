import { shape } from './phrases';

export const GAME = {
  joined: '{before} {next}',
  verbatim: '{text}',
  answered: '{question} {answer}',

  'shapeWord.rock': 'पत्थर',
  'shapeWord.paper': 'कागज़',
  'shapeWord.scissors': 'कैंची',
  'reason.rock': 'पत्थर कैंची को तोड़ता है।',
  'reason.paper': 'कागज़ पत्थर को लपेटता है।',
  'reason.scissors': 'कैंची कागज़ को काटती है।',

  'typed.rock': 'पत्थर|पथर|स्टोन|रॉक|patthar|pathar|stone',
  // With the English listed, a lone p or s is ambiguous instead of being taken for patthar or stone.
  'typed.paper': 'कागज़|पेपर|kagaz|kaagaz|kagaj|paper',
  'typed.scissors': 'कैंची|कैंचियाँ|कैंचियां|कैँची|कैची|केंची|सीज़र|सिज़र|सीज़र्स|सिज़र्स|kainchi|kenchi|scissors',
  'typed.yes': 'हाँ|हां|हा|जी हाँ|जी हां|यस|haan|han',
  'typed.no': 'नहीं|नही|ना|जी नहीं|नो|nahi|nahin',
  'typed.next': 'अगला',
  'typed.again': 'फिर से|हाँ',

  askName: 'तुम्हारा नाम क्या है?',
  noName: 'खिलाड़ी',
  nameTooLong: 'नाम में ज़्यादा से ज़्यादा {limit, number} अक्षर हो सकते हैं।',
  hello: 'नमस्ते, {name}',
  goodbye: 'खेलने के लिए धन्यवाद, {name}',
  playAgain: 'फिर से खेलना है (हाँ/नहीं)?',
  onlyYesOrNo: 'माफ़ करना, मुझे सिर्फ़ हाँ या नहीं समझ आता है।',
  invalidChoice: 'यह विकल्प मान्य नहीं है।',

  computer: 'कंप्यूटर',
  'says.won': `{name} की चाल ${shape('mine')} है, {rival} की चाल ${shape('theirs')} है: {winner} की जीत!`,
  'says.draw': `{name} की चाल ${shape('mine')} है, {rival} की चाल ${shape('theirs')} है: बराबरी!`,

  'classic.ask': 'पत्थर, कागज़ या कैंची चुनो:',
  'classic.askAgain': 'पत्थर, कागज़ या कैंची लिखो:',
  'classic.computerChose': `कंप्यूटर की चाल: ${shape('shape')}`,
  'classic.draw': 'बराबरी! फिर से चुनो।',
  'classic.win': 'बधाई हो! तुम्हारी जीत!',
  'classic.loss': 'तुम्हारी हार! कंप्यूटर की जीत!',

  'numbers.ask': 'कैंची (0), पत्थर (1), कागज़ (2), बंद करो (3):',
  'numbers.win': `कंप्यूटर की चाल ${shape('theirs')} है। तुम्हारी चाल ${shape('mine')} है। तुम्हारी जीत हुई`,
  'numbers.draw': `कंप्यूटर की चाल ${shape('theirs')} है। तुम्हारी चाल भी ${shape('mine')} है। बराबरी रही`,
  'numbers.loss': `कंप्यूटर की चाल ${shape('theirs')} है। तुम्हारी चाल ${shape('mine')} है। तुम्हारी हार हुई`,

  'integer.ask': 'कुछ लिखो:',
  'integer.is': 'तुमने यह पूर्णांक लिखा: {value}',
  'integer.isNot': 'तुमने पूर्णांक नहीं लिखा',
  'integer.tooLong': 'यह बहुत लंबा है: {limit, number} अक्षर तक ही लिखो।',

  'match.askFriend': 'तुम्हारे दोस्त का नाम क्या है?',
  'match.noFriendName': 'दोस्त',
  'match.ask': '{rounds, number} में से राउंड {round, number}',
  'match.round': 'राउंड {round, number}',
  'match.firstTo': 'जिसकी {wins, number} जीत पहले, मैच उसका',
  'match.standing': '{name} {win, number}, {rival} {loss, number}।',
  'match.finalScore': 'अंतिम स्कोर: {win, number} जीत, {draw, number} बराबरी, {loss, number} हार।',
  'match.won': 'मैच में {winner} की जीत!',
  'match.draw': 'मैच बराबर रहा।',

  'mystery.kinds.never-paper': 'यह कभी कागज़ नहीं चुनता',
  'mystery.kinds.favourite': 'इसे एक चाल ज़्यादा पसंद है',
  'mystery.kinds.copy': 'यह तुम्हारी पिछली चाल दोहराता है',
  'mystery.kinds.cycle': 'यह तीनों चालें बारी-बारी से चलता है',
  'mystery.kinds.fair': 'यह तो निष्पक्ष ही है',
  'mystery.rule': '{kind}।',
  'mystery.favours': `इसे ${shape('shape')} ज़्यादा पसंद है।`,
  'mystery.guessed': 'तुम्हारा अंदाज़ा: {kind}।',
  'mystery.right': 'सही! {rule}',
  'mystery.wrong': 'नियम यह नहीं है। कुछ और राउंड खेलकर फिर बूझो।',
  'mystery.askTeacher': 'अपना अंदाज़ा याद रखना! नियम तुम्हारे टीचर बताएँगे।',

  whichName: 'एक से ज़्यादा नाम ऐसे शुरू होते हैं। अपना नाम चुनो।',
  playedBefore: '{name} नाम से यहाँ पहले भी खेला गया है। अगर वह कोई और था, तो अपने नाम में एक अक्षर जोड़ो।',
  ambiguous: 'यह एक से ज़्यादा जवाबों से मिलता है। थोड़ा और लिखो।',
  'says.you': '{name} (तुम)',
  'says.left': '{name} (बाएँ)',
  'says.right': '{name} (दाएँ)',
  'match.friendsScore':
    'अंतिम स्कोर: {name} {win, number}, {rival} {loss, number}, बराबरी {draw, number}।',
};
