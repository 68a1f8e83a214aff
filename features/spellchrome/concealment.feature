Feature: Concealment
  Source: Chapter 8 > Concealment

  A bush spoils the aim without stopping the shot. Cover can also turn it aside or soak some of it.

  Rule: Being hard to see is worth +2
    The text says that it may be. We count it whenever the question states it. Darkness has its own rule and gives none.

    @clause:concealment.bonus @reading
    Scenario: Concealment spoils the aim
      Given the target has concealment
      Then AC +2

  Rule: Cover and concealment never add

    @clause:concealment.or-cover
    Scenario: Only the best cover or concealment counts
      Then only the best of "cover", "melee-cover" and "concealment.bonus" counts

  Rule: A concealed foe may have to be spotted
    The first check, on coming within range, is normally free. The text gives no difficulty for it.

    @clause:concealment.spot-first @for:attack
    Scenario: The attacker may have to spot the target first
      Given the target has concealment or is hidden
      Then the GM decides: Whether a spot check must come before the attack.

    @clause:spot.free @for:spot
    Scenario: The first spot check is normally free
      Given the first spot check has not failed
      Then the verdict says: the first check, on coming within range, normally takes no action

    @clause:spot.again @for:spot
    Scenario: Further checks may cost an action
      Given the first spot check has failed
      Then the verdict says: the GM may charge a standard action for another try
      And the GM decides: Whether each further check takes a standard action.

    @clause:spot.difficulty @for:spot,hide
    Scenario: The text gives no difficulty
      Then the GM decides: What the check must beat.

    @clause:hide.shooting @for:hide
    Scenario: Shooting is no help in hiding
      Given the character is attacking this round
      Then the GM may take from the skill modifier
