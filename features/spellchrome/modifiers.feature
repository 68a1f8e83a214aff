Feature: Combat modifiers
  Source: Chapter 8 > Combat Modifiers

  A modifier changes either the attacker's roll to hit or the defender's Armour Class (AC). Different modifiers add
  together unless a rule says that they do not.

  Rule: The list is open
    The GM brings in a modifier whenever the scene calls for one, listed here or not.

    @clause:other.hit
    Scenario: Something else may change the roll
      Given some other circumstance matters
      Then the GM may add to hit

    @clause:other.ac
    Scenario: Something else may change AC
      Given some other circumstance matters
      Then the GM may add to AC

  Rule: The roll is held against AC
    Each side takes its own modifiers. The page does not say who wins when the two come out level.

    @clause:roll.total
    Scenario: The roll, with its modifiers
      Given the roll is given
      Then the attack total is the roll plus the attack modifier

    @clause:roll.ac
    Scenario: The AC, with its modifiers
      Given the base AC is given
      Then the final AC is the base AC plus the AC modifier

    @clause:roll.hit
    Scenario: A total above AC hits
      Given it is allowed
      And the attack total is more than the final AC
      Then the attack hits

    @clause:roll.miss
    Scenario: A total below AC misses
      Given it is allowed
      And the attack total is less than the final AC
      Then the attack misses

    @clause:roll.tie
    Scenario: A tie is not settled
      Given it is allowed
      And the attack total is equal to the final AC
      Then the GM may rule that the attack hits

    @clause:roll.tie-said @for:attack
    Scenario: The page gives no rule for a tie
      Given it is allowed
      And the attack total is equal to the final AC
      But "roll.tie" does not apply
      Then the verdict says: the total ties with AC, and the text does not say whether that hits
