# Press Ctrl+C to stop.
while True:
    text = input("Type your input: ")

    # Ignore spaces and tabs around the number.
    digits = text.strip(" \t")

    # Skip one sign in front of it.
    if digits.startswith(("+", "-")):
        digits = digits[1:]

    # What is left must be one or more of 0 to 9.
    if digits.isascii() and digits.isdigit():
        print("The integer you typed is", int(text))
    else:
        print("You didn't type an integer")
