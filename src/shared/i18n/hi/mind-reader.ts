import { HITS } from './phrases';

export const MIND_READER = {
  'mind.run': '{run}, {shape}',

  'mind.favourite': `तुम्हारी चाल {shape}: ${HITS}`,
  'mind.afterYours': `{run} के बाद तुम्हारी चाल {shape}: ${HITS}`,
  'mind.afterMine': `मेरी चाल {run} के बाद तुम्हारी चाल {shape}: ${HITS}`,
  'mind.afterRound': `तुम्हारी चाल {yours} और मेरी {mine} हो, तो तुम्हारी अगली चाल {shape}: ${HITS}`,
  'mind.stay': `{after, select, win {जीत के बाद } draw {बराबरी के बाद } loss {हार के बाद } other {}}तुमने वही चाल दोहराई: ${HITS}`,
  'mind.circle': `{after, select, win {जीत के बाद } draw {बराबरी के बाद } loss {हार के बाद } other {}}तुम्हारा क्रम {first}, {second}, {third}: ${HITS}`,
  'mind.copy': `तुमने मेरी पिछली चाल की नकल की: ${HITS}`,
  'mind.beatLast': `तुमने मेरी पिछली चाल को हराने वाली चाल चली: ${HITS}`,
  'mind.loseToLast': `तुमने मेरी पिछली चाल से हारने वाली चाल चली: ${HITS}`,
  'mind.counted':
    'मैंने {rounds, plural, one {पिछला राउंड गिना} other {पिछले # राउंड गिने}}। मुझे {shape} की उम्मीद थी, इसलिए जीतने के लिए मेरी चाल थी {reply}।',

  'mind.myHabit': 'मुझे लगा, तुम्हारा निशाना मेरी चाल {mine} पर है',
  'mind.myHabit.detail': `मेरी भी आदतें हैं! ऐसे मौकों पर ${HITS} मेरी चाल {mine} थी। मुझे {shape} की उम्मीद थी, इसलिए जीतने के लिए मेरी चाल थी {reply}।`,
  'mind.repeat': 'ऐसा पहले भी हुआ था, तब तुम्हारी चाल थी {shape}',
  'mind.hunch': 'मुझे लग ही रहा था कि तुम्हारी चाल {shape} होगी',
  'mind.hunch.detail':
    'मेरे पास तुम्हारे बारे में कई अंदाज़े हैं। सबसे अच्छे अंदाज़ों ने कहा {shape}, इसलिए जीतने के लिए मेरी चाल थी {reply}।',
  'mind.overdue': '{rounds, number} राउंड से {shape} नहीं, तो मुझे उसी की उम्मीद थी',

  'mind.guess': 'यह तो बस तुक्का था',
  'mind.guess.noHabit': 'मुझे कोई साफ़ आदत नहीं दिखी थी।',
  'mind.guess.losing': 'मेरे अंदाज़े गलत हो रहे थे, तो मैंने कुछ भी चुन लिया।',
  'mind.customs': 'ऐसे में बहुत लोग {shape} चुनते हैं',

  'mind.noHabit': 'मुझे तुम्हारी कोई आदत नहीं मिली',
  'mind.strongest': 'यह तुम्हारी सबसे पक्की आदत है। सिर्फ़ संयोग से ऐसा 3 में से लगभग 1 बार होता।',
  'mind.maybeLuck': 'यह आदत भी हो सकती है, संयोग भी। और खेलकर पता करो।',
  'mind.predictable': `मैंने ${HITS} तुम्हारा मन पढ़ लिया!`,
  'mind.unclear': `मेरा अंदाज़ा ${HITS} सही निकला। शायद संयोग था`,
  'mind.hard': `तुम्हारा मन पढ़ना मुश्किल है! मेरा अंदाज़ा ${HITS} सही निकला`,
  'mind.chance': 'तुक्का भी 3 में से लगभग 1 बार लग जाता है।',
};
