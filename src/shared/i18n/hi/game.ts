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
  nameTooLong: 'नाम में {limit, number} तक अक्षर हो सकते हैं।',
  hello: 'नमस्ते, {name}',
  goodbye: 'खेलने के लिए धन्यवाद, {name}',
  playAgain: 'फिर से खेलना है (हाँ/नहीं)?',
  onlyYesOrNo: 'माफ़ करना, मुझे सिर्फ़ हाँ या नहीं समझ आता है।',
  invalidChoice: 'इसे नहीं चुन सकते।',

  computer: 'कंप्यूटर',
  'says.won': `{name} की चाल ${shape('mine')}, {rival} की चाल ${shape('theirs')}: {winner} की जीत!`,
  'says.draw': `{name} की चाल ${shape('mine')}, {rival} की चाल ${shape('theirs')}: बराबरी!`,

  'classic.ask': 'पत्थर, कागज़ या कैंची चुनो:',
  'classic.askAgain': 'पत्थर, कागज़ या कैंची लिखो:',
  'classic.computerChose': `कंप्यूटर की चाल: ${shape('shape')}`,
  'classic.draw': 'बराबरी! फिर से चुनो।',
  'classic.win': 'बधाई हो! तुम्हारी जीत!',
  'classic.loss': 'तुम्हारी हार! कंप्यूटर की जीत!',

  'numbers.ask': 'कैंची (0), पत्थर (1), कागज़ (2), बंद करो (3):',
  'numbers.win': `कंप्यूटर की चाल ${shape('theirs')}। तुम्हारी चाल ${shape('mine')}। तुम्हारी जीत`,
  'numbers.draw': `कंप्यूटर की चाल ${shape('theirs')}। तुम्हारी चाल भी ${shape('mine')}। बराबरी`,
  'numbers.loss': `कंप्यूटर की चाल ${shape('theirs')}। तुम्हारी चाल ${shape('mine')}। तुम्हारी हार`,

  'integer.ask': 'कुछ लिखो:',
  'integer.is': 'तुम्हारा लिखा पूर्णांक है {value}',
  'integer.isNot': 'तुमने पूर्णांक नहीं लिखा',
  'integer.tooLong': 'यह बहुत लंबा है: {limit, number} अक्षर तक ही लिखो।',

  'match.askFriend': 'दोस्त का नाम क्या है?',
  'match.noFriendName': 'दोस्त',
  'match.ask': '{rounds, number} में से राउंड {round, number}',
  'match.round': 'राउंड {round, number}',
  'match.firstTo': 'पहले {wins, number} राउंड जीतो',
  'match.standing': '{name} {win, number}, {rival} {loss, number}।',
  'match.finalScore': 'आखिरी स्कोर: {win, number} जीत, {draw, number} बराबरी, {loss, number} हार।',
  'match.won': 'मैच में {winner} की जीत!',
  'match.draw': 'मैच बराबर रहा।',

  'mystery.kinds.never-paper': 'यह कभी कागज़ नहीं चुनता',
  'mystery.kinds.favourite': 'इसे एक चाल ज़्यादा पसंद है',
  'mystery.kinds.copy': 'यह तुम्हारी पिछली चाल दोहराता है',
  'mystery.kinds.cycle': 'यह बारी-बारी से तीनों चुनता है',
  'mystery.kinds.fair': 'यह तो निष्पक्ष ही है',
  'mystery.rule': '{kind}।',
  'mystery.favours': `इसे ${shape('shape')} ज़्यादा पसंद है।`,
  'mystery.guessed': 'तुम्हारा अंदाज़ा: {kind}।',
  'mystery.right': 'सही! {rule}',
  'mystery.wrong': 'यह नहीं। कुछ और राउंड खेलकर फिर बूझो।',
  'mystery.askTeacher': 'इसे याद रखना! नियम टीचर से पता चलेगा।',

  whichName: 'कई नाम ऐसे शुरू होते हैं। अपना नाम चुनो।',
  playedBefore: '{name} नाम से यहाँ पहले भी खेला गया है। अगर वह कोई और था, तो अपने नाम में एक अक्षर जोड़ो।',
  ambiguous: 'इससे कई जवाब बनते हैं। थोड़ा और लिखो।',
  'says.you': '{name} (तुम)',
  'says.left': '{name} (बाएँ)',
  'says.right': '{name} (दाएँ)',
  'match.friendsScore':
    'आखिरी स्कोर: {name} {win, number}, {rival} {loss, number}, बराबरी {draw, number}।',
};
