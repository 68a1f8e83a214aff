Feature: Darkness and blindness
  Source: Chapter 8 > Darkness and Blindness

  These penalties fall on whoever cannot see. Light holds for both sides unless the question says otherwise.

  Rule: Seeing poorly costs -2

    @clause:vision.dim @group:vision.attack
    Scenario: Attacking in poor light or partly blind
      Given the light is dim or the attacker is partly blind
      Then -2 to hit

    @clause:vision.dim-skill @group:vision.skill
    Scenario: Using a skill in poor light or partly blind
      Given the light is dim or the character is partly blind
      Then -2 to skill checks

  Rule: Seeing nothing costs -6 to hit and -2 AC

    @clause:vision.dark @group:vision.attack
    Scenario: Attacking without sight
      Given it is completely dark or the attacker is blind
      Then -6 to hit

    @clause:vision.dark-ac @group:other-ac
    Scenario: Defending without sight
      Given it is completely dark or the target is blind
      Then AC -2

    @clause:vision.magic @for:attack
    Scenario: Magic can overcome darkness
      Given it is completely dark
      Then note: Certain spells and power alterations counter it. Their own rules say how.

    @clause:vision.target-in-darkness
    Scenario: A lit attacker and a target in the dark
      Given only the target is in darkness
      Then the GM may take from the attack modifier
      And note: The text does not cover this case.

  Rule: Skills in complete darkness
    The text gives no figure. It can hardly be easier than dim light, so we take -2 as the least and leave the rest to
    the GM.

    @clause:vision.dark-skill @group:vision.skill @reading
    Scenario: Using a skill without sight
      Given it is completely dark or the character is blind
      Then -2 to skill checks

    @clause:vision.dark-skill-more
    Scenario: The penalty may be larger
      Given it is completely dark or the character is blind
      Then the GM may take from the skill modifier

  Rule: Only the worst vision penalty counts
    The text lists several causes of each penalty. We read them as levels of one thing, which do not add.

    @clause:vision.worst @reading
    Scenario: Vision penalties do not add
      Then only the worst of "vision.attack" and "vision.skill" counts

  Rule: Blind-fight halves them all
    The book calls this feat both Blind-fight and Blind Fighting. It helps only the one who has it.

    @clause:vision.blind-fight
    Scenario: Blind-fight halves the penalty
      Given the attacker has Blind-fight
      Then "vision.attack" and "vision.skill" are halved

    @clause:vision.blind-fight-ac
    Scenario: The target's Blind-fight halves its penalty
      Given the target has Blind-fight
      Then "vision.dark-ac" is halved
