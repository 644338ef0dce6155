export const UPGRADE = {
  'upgrade.notALesson': '{path} पाठ की फ़ाइल नहीं है।',
  'upgrade.damagedLines':
    '{path}: {lines, plural, one {# खराब पंक्ति छोड़ दी गई} other {# खराब पंक्तियाँ छोड़ दी गईं}}।',
  'upgrade.damagedNote': 'फ़ाइल {path} खराब है, या Roshambo की लिखी हुई नहीं है।',
  'upgrade.tooManyDeletions':
    'पुरानी फ़ाइलों में मिटाने के {limit, number} से ज़्यादा निर्देश दर्ज हैं। Roshambo ने बाकी निर्देश छोड़ दिए।',
  'upgrade.setAside': 'जो फ़ाइलें Roshambo इस्तेमाल नहीं कर सका, वे {path} में रखी गई हैं।',
};
