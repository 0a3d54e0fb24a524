{{ pooled_masses(ref('int_answer_values'), 'value') }}
