export const LESSONS = {
  'cause.full': 'डिस्क भर गई है',
  'cause.readOnly': 'डिस्क को सिर्फ़ पढ़ा जा सकता है',
  'cause.denied': 'इसकी अनुमति नहीं है',
  'cause.missing': 'ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है',
  'cause.notAFolder': 'पाथ का एक हिस्सा फ़ोल्डर नहीं है',
  'cause.inTheWay': 'इस नाम की फ़ाइल पहले से है',
  'cause.isAFolder': 'यह एक फ़ोल्डर है',
  'cause.busy': 'फ़ाइल किसी दूसरे प्रोग्राम में खुली है',
  'cause.noAnswer': 'ड्राइव, नेटवर्क या सिंक प्रोग्राम जवाब नहीं दे रहा है',
  cannotWrite: '{path} में लिखा नहीं जा सका: {cause}।',
  cannotRead: '{path} को पढ़ा नहीं जा सका: {cause}।',

  'lessons.unnamed': 'पाठ {id}',
  'lessons.ofDay': '{moment, date, long} का पाठ',
  'lessons.notSaving':
    'राउंड सेव नहीं हो रहे हैं: {cause}। Roshambo को खुला रखें। समस्या ठीक होने पर वे सेव हो जाएँगे।',
  'lessons.damaged':
    '{label}: {lines, plural, one {# खराब पंक्ति छोड़ दी गई} other {# खराब पंक्तियाँ छोड़ दी गईं}}।',
  'lessons.missing': 'वह पाठ अब मौजूद नहीं है।',
  'lessons.started': 'पाठ “{label}” शुरू हो गया।',
  'lessons.renamed': 'पाठ का नाम बदलकर “{label}” कर दिया गया।',
  'lessons.deleted': 'पाठ मिटा दिया गया।',
  'lessons.erased': 'वह नाम और {rounds, number} राउंड मिटा दिए गए।',
  'lessons.exported': '{path} में {rounds, plural, one {# राउंड लिखा गया} other {# राउंड लिखे गए}}',

  'allowed.oneOf': '{options} में से कोई एक',
  'allowed.someOf': '{options} में से एक या ज़्यादा की सूची',
  'allowed.between': '{least} से {most} तक का पूर्णांक',
  'allowed.yesOrNo': 'true या false',
  'allowed.path': 'कोई पाथ',
  'allowed.pinHash': 'null या शिक्षक पेज का सेव किया हुआ हैश',

  'json.tooLarge': 'फ़ाइल {path} बहुत बड़ी है: सीमा {limit} है।',
  'json.empty': 'फ़ाइल {path} खाली है।',
  'json.invalid': '{path}, लाइन {line}: यह मान्य JSON नहीं है ({fault})।',
  'json.notAnObject': '{path} में मझले कोष्ठकों के अंदर एक ही ऑब्जेक्ट होना चाहिए।',
  'json.twice': '{path}: कुंजी "{key}" दो बार दी गई है। एक ही रखें।',

  'settings.unknownKey': '{path}: कुंजी "{key}" पहचानी नहीं गई। मान्य कुंजियाँ: {keys}।',
  'settings.wrongValue': '{path}: "{key}" का मान यह होना चाहिए: {allowed}।',
  'settings.newer': 'फ़ाइल {path} Roshambo के नए वर्शन की है, इसलिए इसे बदला नहीं गया।',
  'settings.rewritten':
    'Roshambo के खुले रहते {path} को मिटा दिया गया। सेटिंग दोबारा सेव कर दी गई हैं। अगर कोई पाठ गायब है, तो बैकअप इंपोर्ट करें।',
  'settings.keptAs': 'खराब फ़ाइल {path} नाम से रखी गई है।',
  'settings.restored': 'Roshambo पिछली सही सेटिंग इस्तेमाल कर रहा है।',
  'settings.reset': 'Roshambo डिफ़ॉल्ट सेटिंग इस्तेमाल कर रहा है।',
  'settings.fixed': '"{key}" का मान --config फ़ाइल से तय होता है। इसे वहीं बदलें।',
  'settings.saved': 'सेटिंग {path} में सेव हो गईं',
  'settings.loaded': 'सेटिंग {path} से लोड हो गईं',

  'pin.locked': 'इसके लिए शिक्षक का पिन चाहिए।',
  'pin.wrong': 'यह पिन गलत है।',
  'pin.wait': 'कई बार गलत पिन डाला गया। {seconds, number} सेकंड रुकें।',
  'pin.lost': 'सेटिंग की फ़ाइल खराब हो गई थी, और पिन खो गया है। पिन रीसेट करने का तरीका मैनुअल में है।',
  'pin.notSaved': 'पिन नहीं बदला गया।',
  'pin.set': 'पिन सेट हो गया।',

  'request.refused': 'Roshambo अभी यह नहीं कर सकता।',
  'request.failed': 'कुछ गड़बड़ हो गई। इसका ब्योरा डेटा फ़ोल्डर की लॉग फ़ाइल में है।',
  'files.saved': 'फ़ाइल सेव हो गई: {path}',
  'allowed.anyOf': '{options} में से किन्हीं की सूची',
  'allowed.folder': 'null या किसी फ़ोल्डर का पाथ',

  'lessons.mysteryUnplayed': 'इस पाठ में अभी तक किसी ने रहस्यमय विरोधी से नहीं खेला है।',
  'lessons.mysteryChanged': 'इस पाठ के दौरान गुप्त नियम बदल गया था।',

  'files.noFolder': 'फ़ोल्डर {path} मौजूद नहीं है।',
  'files.wouldDestroy': 'कुछ सेव नहीं हुआ: {path} में Roshambo अपना डेटा या सेटिंग रखता है। कोई दूसरा नाम चुनें।',
  'files.more': 'इनके अलावा {files, plural, one {# फ़ाइल और है} other {# फ़ाइलें और हैं}}।',

  'import.done':
    '{fresh, plural, one {# नया राउंड इंपोर्ट हुआ} other {# नए राउंड इंपोर्ट हुए}}। पहले से मौजूद राउंड: {known, number}।',
  'import.erased':
    'पहले {rounds, plural, one {मिटाया जा चुका # राउंड छोड़ दिया गया} other {मिटाए जा चुके # राउंड छोड़ दिए गए}}।',
  'import.strangers':
    '{files, plural, one {# फ़ाइल न बैकअप है, न किसी पाठ की फ़ाइल} other {# फ़ाइलें न बैकअप हैं, न किसी पाठ की फ़ाइलें}}: {names}',
  'import.tooMany': '{path} में {limit, number} से ज़्यादा फ़ाइलें हैं। वह फ़ोल्डर चुनें, जिसमें बैकअप या पाठ रखे हैं।',

  'folder.gone': 'कक्षा फ़ोल्डर {path} नहीं मिला। क्या उसकी ड्राइव जुड़ी हुई है?',
  'folder.silent': 'कक्षा फ़ोल्डर {path} जवाब नहीं दे रहा है।',
  'folder.partial': 'कक्षा फ़ोल्डर पढ़ा नहीं जा सका, इसलिए दूसरे कंप्यूटरों के राउंड छूट सकते हैं।',
  'folder.tooMany': '{path} में {limit, number} से ज़्यादा फ़ाइलें हैं। Roshambo बाकी फ़ाइलें छोड़ देगा।',

  'erase.which': '{name} नाम के एक से ज़्यादा विद्यार्थी हैं। विद्यार्थियों की सूची में से सही विद्यार्थी चुनें।',
  'erase.kept': 'कुछ नहीं मिटाया गया।',
  'erase.inRobot': 'यह नाम अब भी एक दूसरे विद्यार्थी के रोबोट “{robot}” में है।',
  'erase.namesake':
    'एक और विद्यार्थी का नाम भी “{name}” है। अगर दोनों एक ही हैं, तो उसका रिकॉर्ड भी मिटाएँ।',
  'pupils.merged': 'दोनों विद्यार्थियों के रिकॉर्ड अब एक हैं। उनके सभी राउंड, रोबोट और सितारे इसमें शामिल हैं।',
  'pupils.parted': 'ये फिर से अलग-अलग विद्यार्थी हैं।',
};
