export const ROOM = {
  'teacher.sections.lesson': 'यह पाठ',

  'room.lessons.free.title': 'अपनी पसंद का पाठ',
  'room.lessons.free.blurb': 'गतिविधि आप चुनते हैं। मेन्यू में वही दिखता है, जिस पर “सेटिंग” → “खेल” में टिक है।',
  'room.lessons.fair.title': 'क्या खेल निष्पक्ष है?',
  'room.lessons.fair.blurb':
    'निष्पक्ष कंप्यूटर के साथ दस राउंड दिखाते हैं कि किस्मत का असर कैसे बराबर हो जाता है।',
  'room.lessons.mystery.title': 'गुप्त नियम खोजो',
  'room.lessons.mystery.blurb': 'विद्यार्थी दस राउंड खेलकर नियम बूझते हैं। फिर आप सही नियम दिखाते हैं।',
  'room.lessons.random.title': 'क्या तुम्हारी चालें रैंडम हो सकती हैं?',
  'room.lessons.random.blurb': 'माइंड रीडर के साथ तीस राउंड दिखाते हैं कि लोगों की आदतें होती हैं।',
  'room.lessons.robot.title': 'रोबोट बनाओ',
  'room.lessons.robot.blurb': 'विद्यार्थी रोबोट सीढ़ी चढ़ते हैं, फिर लीग के लिए रोबोट बनाते हैं।',
  'room.plan.kind': 'पाठ का प्रकार',
  'room.plan.oneMatch': 'हर विद्यार्थी का एक ही मैच',
  'room.plan.listedOnly': 'सिर्फ़ सूची के नाम स्वीकार करें',
  'room.games.alone':
    'ये सेटिंग इस कंप्यूटर पर लागू होती हैं। यहाँ “अपनी पसंद का पाठ” शुरू करने पर टिक किए गए खेल पूरे कक्ष को भी मिलेंगे।',
  'room.games.shared':
    '“अपनी पसंद का पाठ” में टिक किए गए खेल पूरे कक्ष को मिलते हैं। बाकी सेटिंग इस कंप्यूटर पर लागू होती हैं।',
  'room.games.set':
    'अभी मेन्यू पाठ “{lesson}” से तय हो रहा है। वह पाठ न चल रहा हो, तब ये सेटिंग इस कंप्यूटर पर लागू होती हैं।',

  'room.noLesson': 'अभी कोई पाठ नहीं चल रहा',
  'room.nobody': 'अपना नाम बताने पर विद्यार्थी यहाँ दिखते हैं।',
  'room.pause': 'सबका खेल रोकें',
  'room.resume': 'खेल जारी रखें',
  'room.isPaused': 'सबका खेल रुका हुआ है। यह रोक {minutes, number} मिनट के अंदर अपने-आप हट जाएगी।',
  'room.slides': 'स्लाइड दिखाएँ',
  'room.worksheet': 'वर्कशीट',
  'room.knockout.start': 'नॉकआउट शुरू करें',
  'room.knockout.continue': 'चल रहा नॉकआउट जारी रखें',
  'room.bring': 'इन्हें अभी इस पाठ में लाएँ',
  'room.brought': 'सबको इस पाठ में लाया जा रहा है। उनके खेले हुए राउंड बने रहेंगे।',

  'room.register': 'हाज़िरी',
  'room.register.done':
    '{pupils, number} में से {done, plural, one {# विद्यार्थी} other {# विद्यार्थियों}} ने पूरा किया',
  'room.tile.notStarted': 'शुरू नहीं किया',
  'room.tile.progress': '{of, number} में से {done, number}',
  'room.tile.done': 'पूरा हुआ',
  'room.tile.finishing': 'पिछले पाठ में',
  'room.tile.left': 'पहले {computer} पर',
  'room.strays.finishing': 'अब भी पिछले पाठ के मैच में: {computers}।',
  'room.strays.otherLesson': 'दूसरे पाठ में: {computers}।',
  'room.strays.notSynced': 'इन पर सिंक नहीं हुआ: {computers}।',
  'room.strays.notSaving': 'इन पर राउंड सेव नहीं हो रहे: {computers}।',
  'room.strays.notPaused': 'इन पर खेल नहीं रुका: {computers}।',
  'room.strays.gone': 'इनसे अब संपर्क नहीं है: {computers}।',

  'room.names.waiting':
    '{count, plural, one {टाइप किए गए # नाम} other {टाइप किए गए # नामों}} को आपकी मंज़ूरी चाहिए',
  'room.names.about':
    'कियोस्क मोड या कंप्यूटर कक्ष में, जब तक आप टाइप किए गए नाम को मंज़ूरी न दें, दूसरे विद्यार्थियों को उसकी जगह एक नंबर दिखता है।',
  'room.names.allow': '“{name}” को मंज़ूरी दें',
  'room.names.allowAll': 'इन सभी नामों को मंज़ूरी दें',
  'room.names.allowed': 'अब दूसरे विद्यार्थी {count, number} और नाम देख सकते हैं।',
  'room.names.hidden': 'खिलाड़ी {number, number}',
  'room.needsCode': 'यह विद्यार्थी का कंप्यूटर है। यहाँ ऐसा करने के लिए शिक्षक कोड चाहिए।',
  'room.codeTypo': 'यह शिक्षक कोड नहीं है। हर अक्षर जाँचें: कोड में चार-चार अक्षरों के छह समूह होते हैं।',
  'room.codeOfOtherRoom': 'यह शिक्षक कोड किसी दूसरे कंप्यूटर कक्ष का है, या बदला जा चुका है।',

  'room.lessonIs': 'पाठ: {lesson}',
  'room.paused': 'खेल रुका है',
  'room.paused.look': 'अपने टीचर की ओर देखो। तुम्हारा खेल तुम्हारा इंतज़ार करेगा।',
  'room.paused.ends': 'यह रोक {minutes, number} मिनट के अंदर अपने-आप हट जाएगी।',
  'room.paused.lift': 'शिक्षक: इस कंप्यूटर से रोक हटाएँ',
  'room.notListed': 'यह नाम कक्षा सूची में नहीं है। अपना नाम चुनो, या अपने टीचर से पूछो।',
  'room.nextPlayer': 'तुम्हारा मैच पूरा हो गया। क्या अब किसी और की बारी है (हाँ/नहीं)?',
  'greeting.newLesson': 'नया पाठ शुरू हो गया है: {lesson}',
  'greeting.resumed': 'तुम्हारा मैच राउंड {round, number} से आगे चलेगा।',
  'greeting.matchDone': 'तुमने अपना मैच खेल लिया है। इस पाठ में सबको एक ही मैच खेलना है।',
  'greeting.hasRobots':
    '{name} नाम से पहले ही एक रोबोट बनाया जा चुका है। अगर वह तुमने नहीं बनाया, तो “खिलाड़ी बदलो” चुनो और अपने नाम में एक अक्षर जोड़ो।',

  'room.mysteryKept':
    'जब तक टीचर नियम नहीं बताते, रहस्यमय विरोधी के साथ दूसरे विद्यार्थियों के राउंड छिपे रहेंगे।',
  'room.slide.guesses': 'कक्षा के हिसाब से नियम क्या है?',
  'room.slide.noGuesses': 'अभी किसी ने अंदाज़ा नहीं लगाया है।',
  'room.slide.reveal': 'गुप्त नियम है…',
  'room.slide.right':
    '{guesses, number} में से {right, plural, one {# अंदाज़ा सही निकला} other {# अंदाज़े सही निकले}}।',
};
