export const ACCESS = {
  'allowed.numberBetween': '{least} से {most} तक की संख्या',

  'scan.more': 'और बटन',
  'scan.range': '{first} से {last} तक',
  'scan.secret': 'पहले दोस्त को चुनने दो, या उससे कहो कि न देखे।',
  'scan.resting': 'आगे बढ़ने के लिए अपना स्विच दबाओ।',

  'speech.again': 'फिर से सुनो',
  'speech.noVoice': 'इस कंप्यूटर में हिन्दी आवाज़ नहीं है, इसलिए यह पढ़कर नहीं सुना सकता।',

  'access.on': 'चालू',

  'help.does.switchMove': 'अगले बटन पर जाओ',
  'help.does.switchPress': 'घेरे वाला बटन दबाओ',
  'help.gamepad': 'गेमपैड',
};
