export const LESSONS = {
  'cause.full': 'डिस्क भर गई है',
  'cause.readOnly': 'डिस्क सिर्फ़ पढ़ी जा सकती है',
  'cause.denied': 'अनुमति नहीं है',
  'cause.missing': 'ऐसी कोई फ़ाइल या फ़ोल्डर नहीं है',
  'cause.notAFolder': 'पाथ का एक हिस्सा फ़ोल्डर नहीं है',
  'cause.inTheWay': 'उस जगह पहले से एक फ़ाइल है',
  'cause.isAFolder': 'यह एक फ़ोल्डर है',
  'cause.busy': 'किसी और प्रोग्राम ने इसे खोल रखा है',
  'cause.noAnswer': 'ड्राइव, नेटवर्क या सिंक प्रोग्राम जवाब नहीं दे रहा',
  cannotWrite: '{path} में लिखा नहीं जा सका: {cause}।',
  cannotRead: '{path} को पढ़ा नहीं जा सका: {cause}।',

  'lessons.unnamed': 'पाठ {id}',
  'lessons.ofDay': '{moment, date, long} का पाठ',
  'lessons.notSaving':
    'राउंड सेव नहीं हो रहे: {cause}। Roshambo खुला रहा, तो समस्या ठीक होने पर ये सेव हो जाएँगे।',
  'lessons.newer': 'पाठ की फ़ाइल {file} Roshambo के नए संस्करण की है। इसे न बदला गया है, न गिना गया है।',
  'lessons.damaged':
    '{label}: {lines, plural, one {# खराब पंक्ति छोड़ी गई} other {# खराब पंक्तियाँ छोड़ी गईं}}।',
  'lessons.missing': 'वह पाठ अब मौजूद नहीं है।',
  'lessons.started': 'पाठ “{label}” शुरू हुआ।',
  'lessons.renamed': 'नया नाम “{label}” है।',
  'lessons.deleted': 'पाठ हटा दिया गया।',
  'lessons.erased': 'यह नाम {rounds, number} राउंड से हटा दिया गया।',
  'lessons.exported': '{rounds, number} राउंड का रिकॉर्ड {path} में लिखा गया।',
  'lessons.mysteryRedrawn': 'नया नियम निकल गया है। इसके आँकड़े अलग रखने के लिए नया पाठ शुरू करें।',

  'allowed.oneOf': '{options} में से एक',
  'allowed.someOf': '{options} में से एक या अधिक की सूची',
  'allowed.between': '{least} से {most} तक की पूरी संख्या',
  'allowed.yesOrNo': 'true या false',
  'allowed.path': 'कोई पाथ',
  'allowed.pinHash': 'null, या वैसा हैश जैसा टीचर का पेज सेव करता है',

  'json.tooLarge': 'फ़ाइल {path} बहुत बड़ी है: सीमा {limit} है।',
  'json.empty': '{path} खाली है।',
  'json.invalid': '{path}, पंक्ति {line}: सही JSON नहीं है ({fault})।',
  'json.notAnObject': '{path} में मझले कोष्ठक के अंदर एक ऑब्जेक्ट होना चाहिए।',
  'json.twice': '{path}: "{key}" दो बार है। एक ही रखें।',

  'settings.unknownKey': '{path}: अनजान कुंजी "{key}"। मान्य कुंजियाँ: {keys}।',
  'settings.wrongValue': '{path}: "{key}" में चाहिए: {allowed}।',
  'settings.newer': 'फ़ाइल {path} Roshambo के नए संस्करण की है, इसलिए इसे बदला नहीं गया।',
  'settings.rewritten':
    'Roshambo के चलते समय {path} को हटा दिया गया। सेटिंग फिर से लिख दी गई हैं, पर साथ में हटे पाठ नहीं।',
  'settings.enterKiosk': 'ये सेटिंग कियोस्क के लिए हैं: “कियोस्क चालू करें” चुनें।',
  'settings.keptAs': 'खराब फ़ाइल {path} नाम से रखी गई है।',
  'settings.restored': 'पिछली सही सेटिंग लागू हैं।',
  'settings.reset': 'डिफ़ॉल्ट सेटिंग लागू हैं।',
  'settings.fixed': '"{key}" --config फ़ाइल से तय है। इसे वहीं बदलें।',
  'settings.saved': 'सेटिंग {path} में सेव हो गईं।',
  'settings.loaded': 'सेटिंग {path} से लोड हो गईं।',

  'pin.locked': 'इसके लिए टीचर का पिन चाहिए।',
  'pin.wrong': 'यह पिन सही नहीं है।',
  'pin.wait': 'कई बार गलत पिन डाला गया। {seconds, number} सेकंड रुकें।',
  'pin.lost': 'सेटिंग खराब हो गईं और उनके साथ पिन भी। इसे रीसेट करने का तरीका मैनुअल में है।',
  'pin.notSaved': 'पिन नहीं बदला गया।',
  'pin.set': 'पिन बन गया।',

  'request.refused': 'यह अनुरोध नहीं माना गया।',
  'request.failed': 'कुछ गड़बड़ हो गई। ज़्यादा जानकारी डेटा फ़ोल्डर के लॉग में है।',
  'files.saved': 'फ़ाइल {path} सेव हो गई।',
  'allowed.anyOf': '{options} में से किन्हीं की सूची',
  'allowed.folder': 'null, या किसी फ़ोल्डर का पाथ',

  'lessons.notALesson': '{file} पाठ की फ़ाइल नहीं है।',
  'lessons.copied': '{rounds, number} राउंड का रिकॉर्ड {path} में कॉपी हो गया।',
  'lessons.mysteryUnplayed': 'इस पाठ में अभी किसी ने रहस्य वाले विरोधी से नहीं खेला।',
  'lessons.mysteryChanged': 'इस पाठ में एक से ज़्यादा नियमों से खेला गया।',

  'files.noFolder': '{path} नाम का कोई फ़ोल्डर नहीं है।',
  'files.wouldDestroy': 'कुछ सेव नहीं हुआ: {path} Roshambo के पाठ या सेटिंग की फ़ाइल है। कोई और नाम चुनें।',
  'files.more': 'और {files, plural, one {# फ़ाइल} other {# फ़ाइलें}}।',

  'import.done':
    '{fresh, plural, one {# नया राउंड इंपोर्ट हुआ} other {# नए राउंड इंपोर्ट हुए}}। पहले से मौजूद: {known, number}।',
  'import.erased': 'पहले मिटाए जाने के कारण छोड़े गए: {rounds, number} राउंड।',
  'import.strangers':
    '{files, plural, one {# फ़ाइल पाठ की नहीं है} other {# फ़ाइलें पाठ की नहीं हैं}}: {names}',
  'import.tooMany': '{path} में {limit, number} से ज़्यादा फ़ाइलें हैं। पाठों वाला फ़ोल्डर चुनें।',

  'folder.gone': 'कक्षा का फ़ोल्डर {path} नहीं मिला। क्या उसकी ड्राइव जुड़ी है?',
  'folder.silent': 'कक्षा का फ़ोल्डर {path} जवाब नहीं दे रहा।',
  'folder.partial': 'कक्षा का फ़ोल्डर पढ़ा नहीं जा सका, इसलिए दूसरे कंप्यूटरों के राउंड छूट सकते हैं।',
  'folder.tooMany': '{path} में {limit, number} से ज़्यादा फ़ाइलें हैं। बाकी नहीं पढ़ी जातीं।',
  'folder.tooManyErasures':
    'कक्षा के फ़ोल्डर में हटाने के {limit, number} से ज़्यादा रिकॉर्ड हैं। यह कंप्यूटर बाकी को नहीं मानेगा। कक्षा का नया फ़ोल्डर बनाएँ।',
  'folder.misplaced': '{path} किसी दूसरे पाठ की है।',
  'folder.setAside': 'एक फ़ाइल या फ़ोल्डर रास्ते में था। उसका नया नाम है {path}',
  'folder.separated':
    'आपके कमरे का अब अपना फ़ोल्डर है, {path}। आपकी सेटिंग फ़ाइल से तैयार किए गए कंप्यूटर अपने आप वहाँ चले जाएँगे।',
  'folder.separatedAlone':
    'यह कंप्यूटर अब {path} इस्तेमाल करता है। अपने कमरे के बाकी कंप्यूटरों पर भी यही फ़ोल्डर चुनें।',
  'folder.madeSeparate':
    'फ़ोल्डर {path} बन गया। कक्षा का फ़ोल्डर कॉन्फ़िग फ़ाइल या फ़्लैग से तय है, इसलिए यह पाथ वहाँ लिखें।',

  'erase.which': '{name} नाम के कई विद्यार्थी हैं। विद्यार्थियों की सूची में से सही नाम चुनें।',
  'erase.maybeElsewhere':
    'एक ऐसे कंप्यूटर पर भी कॉपी है जिसने अपना नाम नहीं बताया। वह टीचर के पेज पर उसे हटाने को पूछेगा।',
  'erase.folderLater': 'जब यह कंप्यूटर कक्षा के फ़ोल्डर में लिख पाएगा, तब ये वहाँ से भी मिट जाएँगे।',
  'erase.notChecked': 'नाम इन फ़ाइलों में बचा हो सकता है:',
  'erase.unsure': 'नाम {file} में बचा हो सकता है: पाठ के नाम में, या ऐसी पंक्ति में जो पढ़ी नहीं जा सकी।',
  'erase.kept': 'सब कुछ इस कंप्यूटर पर रहेगा।',
  'erase.doneHere': 'इस कंप्यूटर से भी हटा दिया गया।',
  'erase.onComputers':
    'इन कंप्यूटरों पर अब भी एक कॉपी है: {computers}। हर कंप्यूटर टीचर के पेज पर उसे हटाने को पूछेगा।',
  'erase.triesAgain': 'Roshambo अगली बार शुरू होने पर फिर कोशिश करेगा।',
  'erase.unfinished': 'हटाने का काम पूरा नहीं हुआ।',
  'erase.inRobot': 'यह नाम अब भी दूसरे छात्र के रोबोट “{robot}” में है।',
  'erase.namesake': 'एक और छात्र का नाम भी “{name}” है। अगर यह वही बच्चा है, तो उसे भी हटाएँ।',
  'notes.damaged': '{path} खराब है, या Roshambo ने नहीं लिखी।',
  'pupils.merged': 'अब ये एक ही छात्र हैं, सारे राउंड, रोबोट और सितारों के साथ।',
  'pupils.parted': 'ये फिर से अलग-अलग छात्र हैं।',
};
