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

    Scenario Outline: Poor sight hampers the attack and leaves AC alone
      Given <sight>
      When I attack
      Then the attack modifier is <change>
      And the AC modifier is 0

      Examples:
        | sight                        | change |
        | the light is dim             | -2     |
        | the attacker is partly blind | -2     |
        | the target is partly blind   | 0      |
        | the light is good            | 0      |

    Scenario Outline: Poor sight hampers a skill
      Given <sight>
      When I make a skill check
      Then the skill modifier is <change>
      And "vision.dark-skill-more" does not apply

      Examples:
        | sight                         | change |
        | the light is dim              | -2     |
        | the character is partly blind | -2     |
        | the light is good             | 0      |

  Rule: Seeing nothing costs -6 to hit and -2 AC
    An attacker who knows where the target is may still attack it. One who is guessing uses blind fire.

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

    @clause:vision.target-in-darkness @reading
    Scenario: A lit attacker and a target in the dark
      Given only the target is in darkness
      Then the GM may take from the attack modifier
      And note: The text does not cover this case.

    Scenario Outline: Each penalty falls on the one who cannot see
      Given <sight>
      When I attack
      Then it is allowed
      And the attack modifier is <to hit>
      And the AC modifier is <AC>

      Examples:
        | sight                 | to hit | AC |
        | it is completely dark | -6     | -2 |
        | the attacker is blind | -6     | 0  |
        | the target is blind   | 0      | -2 |

    Scenario: In the dark, the answer points to magic
      Given it is completely dark
      When I attack
      Then "vision.magic" says "spells"

    Scenario: Blindness is not darkness
      Given the attacker is blind
      When I attack
      Then "vision.magic" does not apply
      And "vision.target-in-darkness" does not apply

    Scenario: Shooting from a lit hall into a black cellar
      Given only the target is in darkness
      When I attack
      Then the attack modifier is 0
      And "vision.target-in-darkness" is the GM's call
      And another reading would change the answer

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

    Scenario Outline: Picking a lock by touch
      Given <sight>
      When I make a skill check
      Then the skill modifier is -2
      And "vision.dark-skill-more" is the GM's call
      And another reading would change the answer

      Examples:
        | sight                  |
        | it is completely dark  |
        | the character is blind |

    Scenario: The GM makes it 4 worse
      Given it is completely dark
      And the GM grants "vision.dark-skill-more" at 4
      When I make a skill check
      Then the skill modifier is -6

  Rule: Only the worst vision penalty counts
    The text lists several causes of each penalty. We read them as levels of one thing, which do not add.

    @clause:vision.worst @reading
    Scenario: Vision penalties do not add
      Then only the worst of "vision.attack" and "vision.skill" counts

    Scenario Outline: Two reasons not to see
      Given the light is dim
      And the attacker is <sight>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | sight        | change |
        | partly blind | -2     |
        | blind        | -6     |

    Scenario: Two reasons not to see a task
      Given the light is dim
      And the character is blind
      When I make a skill check
      Then the skill modifier is -2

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

    Scenario Outline: A fight in the dark
      Given it is completely dark
      And the <fighter> has Blind-fight
      When I attack
      Then the attack modifier is <to hit>
      And the AC modifier is <AC>

      Examples:
        | fighter  | to hit | AC |
        | attacker | -3     | -2 |
        | target   | -6     | -1 |

    Scenario: The feat halves the penalty for dim light, but not the target's concealment
      Given the light is dim
      And the attacker has Blind-fight
      And the target has concealment
      When I attack
      Then the attack modifier is -1
      And the AC modifier is +2

    Scenario: The feat helps with skills too
      Given the light is dim
      And the character has Blind-fight
      When I make a skill check
      Then the skill modifier is -1

    Scenario: Both of the feat's names are understood
      When I ask "attack --light dark --feat blind-fighting"
      Then the attack modifier is -3
